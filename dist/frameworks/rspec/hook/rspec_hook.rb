# frozen_string_literal: true

module TestRunnerHook
  RSPEC = Checks.new('RSpec')

  class RSpecListener
    EVENTS = %i[example_started example_finished].freeze

    def initialize(events)
      @events = events
    end

    def self.identify(example)
      titles = example.example_group.parent_groups.reverse.map(&:description) + [example.description]
      file = example.metadata[:rerun_file_path] || example.file_path
      line = example.metadata[:line_number] if file == example.file_path
      { titles: titles.reject(&:empty?), file: File.expand_path(file), line: line, selector: example.id }.compact
    end

    def example_started(notification)
      @events.write(:start, id: notification.example.id, test: self.class.identify(notification.example))
      Printed.start
    end

    def example_finished(notification)
      example = notification.example
      result = example.execution_result
      output = Printed.take
      # `exit` inside an example ends it as passed, and the run with it.
      return if $!.is_a?(SystemExit) || result.status.nil?

      test = self.class.identify(example).merge(status: result.status == :pending ? :skipped : result.status, durationMs: result.run_time * 1000)
      # An example and its `after` hook may both fail. The error that holds theirs has no words and no frames.
      error = result.exception.class.name == 'RSpec::Core::MultipleExceptionError' ? result.exception.all_exceptions.first : result.exception
      test[:error] = TestRunnerHook.describe(error, output) if result.status == :failed
      @events.write(:finish, id: example.id, test: test)
    end
  end

  module RSpecRun
    def run(*)
      return super if TestRunnerHook.stream

      require_relative 'shared'
      @hook_events = EventStream.new('rspec')
      report_errors_outside_of_examples(@hook_events)
      super.tap { @hook_events.close }
    end

    def run_specs(groups)
      return super unless @hook_events

      config = RSpec.configuration
      config.reporter.register_listener(RSpecListener.new(@hook_events), *RSpecListener::EVENTS)
      config.around { |example| TestRunnerHook.time_limit { example.run } } if SETTINGS['testTimeoutMs']
      filter = config.inclusion_filter
      @hook_events.write(:only) if RSPEC.has?(filter.class, %i[rules], :verdict) && filter.rules[:focus]
      @hook_events.write(:'stops-early') if config.fail_fast
      # A dry run would call every example passed.
      config.force(dry_run: false)
      account_for(groups, config)
      keep_wanted_examples(groups) if TestRunnerHook.narrowed?
      super
    end

    private

    def account_for(groups, config)
      @hook_events.write(:loaded, files: config.loaded_spec_files.to_a)
      excluded = config.exclude_pattern.to_s.split(/,\s*(?![^{]*})/).flat_map { |glob| [glob, "#{config.default_path}/#{glob}"] }
      @hook_events.write(:excludes, setting: "RSpec's `exclude_pattern`", globs: excluded.map { |glob| File.expand_path(glob) })
      return unless RSPEC.has?(RSpec::Core::ExampleGroup.singleton_class, %i[descendants filtered_examples], TestRunnerHook.narrowed? ? :verdict : :extra)

      rules = { 'only' => config.inclusion_filter, 'not' => config.exclusion_filter }.reject { |_, filter| filter.empty? }
      why = "RSpec's filter leaves them out: #{rules.map { |word, filter| "#{word} #{filter.description}" }.join(', ')}"
      left_out = groups.flat_map(&:descendants).flat_map { |group| group.examples - group.filtered_examples }
      left_out.group_by { |example| RSpecListener.identify(example)[:file] }.each do |file, examples|
        @hook_events.write(:'left-out', file: file, why: rules.empty? ? 'a condition leaves them out' : why, tests: examples.size)
      end
    end

    def keep_wanted_examples(groups)
      return unless RSPEC.has?(RSpec::Core::ExampleGroup.singleton_class, %i[descendants filtered_examples], :verdict)

      groups.flat_map(&:descendants).each do |group|
        group.filtered_examples.select! do |example|
          TestRunnerHook.wanted?(*RSpecListener.identify(example).values_at(:file, :titles)) { |tag| example.metadata[tag.to_sym] }
        end
      end
    end

    def report_errors_outside_of_examples(events)
      reporting = Module.new do
        define_method(:notify_non_example_exception) do |exception, context|
          events.write(:error, kind: context.include?('while loading') ? :load : :setup, error: TestRunnerHook.describe(exception))
          super(exception, context)
        end
      end
      RSPEC.patch(RSpec::Core::Reporter, reporting, :excuses)
    end
  end

  module RSpecArguments
    def run(args, *rest)
      require_relative 'shared'
      super(TestRunnerHook.stream ? args : args + SETTINGS['args'], *rest)
    end
  end

  when_defined('RSpec::Core::Runner') do
    RSPEC.patch(RSpec::Core::Runner, RSpecRun, :verdict)
    RSPEC.patch(RSpec::Core::Runner.singleton_class, RSpecArguments, :verdict)
  end
end
