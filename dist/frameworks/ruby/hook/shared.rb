# frozen_string_literal: true

# The settings, and the event stream that model/hook-protocol.ts describes. This is loaded only once a runner is up,
# since requiring json before Bundler could activate another version than the project's.
require 'json'
require 'timeout'
require_relative 'printed'

module TestRunnerHook
  HOOKS_DIRECTORY = File.dirname(__dir__)
  SETTINGS = JSON.parse(File.read(File.join(HOOKS_DIRECTORY, 'settings.json'), encoding: 'UTF-8'))
  FILES = SETTINGS['files'].map { |file| File.realpath(file) }
  MOST_CAUSES = 8
  @made = 0

  def self.output_path(ending)
    @made += 1
    File.join(SETTINGS['eventsDirectory'], "#{(Time.now.to_f * 1000).to_i}-#{Process.pid}-#{@made}#{ending}")
  end

  def self.line(event, fields)
    "#{JSON.generate({ event: event, **fields }.compact)}\n"
  end

  # Says one thing about the run outside of any stream.
  def self.announce(event, **fields)
    File.write(output_path('.events'), line(event, fields))
  end

  def self.narrowed?
    SETTINGS.key?('shard') || %w[files filters tags].any? { |key| !SETTINGS[key].empty? }
  end

  def self.in_shard?(file)
    return true unless (shard = SETTINGS['shard'])

    unit = File.exist?(file.to_s) ? File.realpath(file).delete_prefix("#{shard['root'].tr('\\', '/')}/") : ''
    shard['owners'].fetch(unit) { shard['sharers'][unit.sum % shard['sharers'].size] } == shard['index']
  end

  # The block says whether the test has a tag.
  def self.wanted?(file, titles, &tagged)
    comparable = ->(name) { name.gsub(/ [›>] |::|_/, ' ').downcase }
    name = comparable.call(titles.join(' '))
    fits = SETTINGS.dig('order', 'isExact') ? :== : :include?
    (FILES.empty? || (File.exist?(file.to_s) && FILES.include?(File.realpath(file)))) && in_shard?(file) &&
      (SETTINGS['filters'].empty? || SETTINGS['filters'].any? { |text| name.send(fits, comparable.call(text)) }) &&
      (SETTINGS['tags'].empty? || SETTINGS['tags'].any?(&tagged))
  end

  def self.tagged?(name, tag)
    name.match?(/(@|_)#{Regexp.escape(tag)}(_|\b)/)
  end

  # The file and line of a test. One from an included module or a parent belongs to the file of the class that runs it.
  def self.place_of(klass, name)
    method = klass.instance_method(name)
    home = Object.const_source_location(klass.name)&.first if method.owner != klass && klass.name&.match?(/\A[A-Z][\w:]*\z/)
    home && home != method.source_location&.first ? [home] : method.source_location
  rescue NameError
    nil
  end

  def self.time_limit(&work)
    seconds = SETTINGS['testTimeoutMs']&./(1000.0)
    Timeout.timeout(seconds, Timeout::Error, "Test timed out after #{seconds}s", &work)
  end

  def self.text(raw)
    raw.dup.force_encoding('UTF-8').scrub[0, 30_000]
  end

  # Each cause follows the frames of the error that it has led to.
  def self.describe(exception, output = nil)
    chain = [exception]
    chain << chain.last.cause while chain.size <= MOST_CAUSES && chain.last.cause
    headings = chain.map { |each| "#{each.class}: #{text(each.message.to_s)}" }
    frames = chain.map { |each| text(Array(each.backtrace).reject { |frame| frame.start_with?(__dir__) }.join("\n")) }
    stack = headings.zip(frames).drop(1).map { |heading, lines| "\nCaused by: #{heading}\n#{lines}" }.join
    { message: headings.first, stack: frames.first + stack, output: output }.compact
  end

  class EventStream
    def initialize(runner)
      # A runner that a test starts is not recorded.
      ENV['RUBYOPT'] = ENV['RUBYOPT']&.gsub(/-r\S*test_runner_preload/, '')
      @file = File.open(TestRunnerHook.output_path('.events'), 'a')
      @file.sync = true
      TestRunnerHook.stream = self
      write(:begin, runner: runner, cwd: Dir.pwd)
    end

    def write(event, **fields)
      @file.write(TestRunnerHook.line(event, fields))
    end

    def close
      report_coverage if defined?(MEASURING)
      write(:end)
    end

    private

    def report_coverage
      own = Coverage.peek_result.select do |file, _|
        file.start_with?("#{Dir.pwd}/") && file.delete_prefix(Dir.pwd) !~ %r{^/(spec|test|vendor)/}
      end
      path = TestRunnerHook.output_path('.json')
      File.write(path, JSON.generate(coverage: own))
      write(:report, holds: :coverage, path: path)
    end
  end
end
