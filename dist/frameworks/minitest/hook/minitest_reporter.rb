# frozen_string_literal: true

module TestRunnerHook
  # A spec's method holds its turn, which changes as tests are added above it. Only namesakes need that.
  def self.title_of(klass, method)
    plain = ->(name) { name.to_s.sub(/\Atest_\d{4,}_/, '') }
    return method if plain.call(method) == method || !klass.respond_to?(:it)

    @titles ||= Hash.new { |all, key| all[key] = key.public_instance_methods.grep(/\Atest_/).group_by(&plain) }
    @titles[klass][plain.call(method)]&.one? ? plain.call(method) : method
  end

  module MinitestSelection
    def runnable_methods
      super.select do |method|
        file = TestRunnerHook.place_of(self, method)&.first
        TestRunnerHook.wanted?(file, [name.to_s, TestRunnerHook.title_of(self, method)]) { |tag| TestRunnerHook.tagged?(method, tag) }
      end
    end
  end

  module MinitestLimit
    def capture_exceptions(&work)
      super { TestRunnerHook.time_limit(&work) }
    end
  end

  # The result carries it to the reporter, which may be in another thread or process.
  module MinitestOutput
    def run
      Printed.start
      super.tap do |result|
        output = Printed.take
        result.instance_variable_set(:@test_runner_output, output) if output && failures.any?
      end
    end
  end

  MINITEST.patch(Minitest::Test, MinitestOutput, :extra)
  MINITEST.patch(Minitest::Test.singleton_class, MinitestSelection, :verdict) if narrowed?
  MINITEST.patch(Minitest::Test, MinitestLimit, :verdict) if SETTINGS['testTimeoutMs']

  class MinitestReporter < Minitest::AbstractReporter
    def initialize(early_exit)
      super()
      @events = EventStream.new('minitest')
      @running = {}
      @events.write(:loaded, files: $LOADED_FEATURES.grep(/test|spec/))
      # The gem minitest-focus keeps its list here.
      @events.write(:only) if Minitest::Test.respond_to?(:filtered_names) && Minitest::Test.filtered_names.any?
      return unless early_exit

      @events.write(:error, kind: :aborted, error: TestRunnerHook.describe(early_exit).merge(message: 'A test file called exit while it was loading.'))
    end

    def prerecord(klass, method)
      id = "#{klass.name}##{method}"
      @events.write(:start, id: id, test: @running[id] = identify(klass.name, method, TestRunnerHook.place_of(klass, method), TestRunnerHook.title_of(klass, method)))
    end

    def record(result)
      status = if result.skipped? then :skipped elsif result.passed? then :passed else :failed end
      id = "#{result.klass}##{result.name}"
      started = @running.delete(id)
      known = started&.key?(:file) ? started : identify(result.klass, result.name, result.source_location)
      test = known.merge(status: status, durationMs: result.time * 1000)
      cause = result.failure.respond_to?(:error) ? result.failure.error : result.failure
      test[:error] = TestRunnerHook.describe(cause, result.instance_variable_get(:@test_runner_output)) if status == :failed
      @events.write(:finish, id: id, test: test)
    end

    def report
      @events.close
    end

    private

    def identify(klass, method, location, title = method)
      { titles: [klass.to_s, title], selector: method, file: location&.first, line: location&.at(1) }.compact
    end
  end
end
