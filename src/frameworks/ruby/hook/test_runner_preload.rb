# frozen_string_literal: true

# Loaded through RUBYOPT into every Ruby process of a suite. It waits for a runner to be defined.
module TestRunnerHook
  @stream = nil
  singleton_class.attr_accessor :stream

  if ENV['TEST_RUNNER_RUBY_COVERAGE']
    require 'coverage'
    Coverage.start(lines: true, branches: true)
    MEASURING = true
  end

  # As the first of these it runs last, and so sees what any other has raised.
  pid = Process.pid
  at_exit { @stream.write(:crashed) if @stream && Process.pid == pid && $! && $!.message != 'exit' }

  name_of = Module.instance_method(:name)
  waiting = {}
  TracePoint.new(:end) { |trace| waiting.delete(name_of.bind(trace.self).call)&.call }.enable

  # Runs the block once the body of this class has first been run.
  define_singleton_method(:when_defined) { |name, &attach| waiting[name] = attach }
end

# In our own command, one file stands for a long list of test files.
if $PROGRAM_NAME == '-e'
  read = ->(word) { word.end_with?('.test-runner-list') ? File.read(word, encoding: 'UTF-8').split("\0") : word }
  ARGV.replace(ARGV.flat_map(&read))
end

require_relative 'checks'
Dir.glob('*_hook.rb', base: __dir__).each { |hook| require_relative hook }
