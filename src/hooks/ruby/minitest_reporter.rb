# frozen_string_literal: true

module TestRunnerHook
  module MinitestSelection
    def runnable_methods
      super.select do |method|
        file = instance_method(method).source_location&.first
        TestRunnerHook.wanted?(file, [name.to_s, method]) { |tag| method.match?(/(@|_)#{Regexp.escape(tag)}(_|\b)/) }
      end
    end
  end

  module MinitestLimit
    def capture_exceptions(&work)
      super { TestRunnerHook.time_limit(&work) }
    end
  end

  Minitest::Test.singleton_class.prepend(MinitestSelection) if narrowed?
  Minitest::Test.prepend(MinitestLimit) if SETTINGS['testTimeoutMs']

  class MinitestReporter < Minitest::AbstractReporter
    def initialize
      super
      @events = EventStream.new('minitest')
    end

    def prerecord(klass, method)
      location = klass.instance_method(method).source_location if klass.respond_to?(:instance_method)
      @events.write(:start, id: "#{klass.name}##{method}", test: identify(klass.name, method, location))
    end

    def record(result)
      status = if result.skipped? then :skipped elsif result.passed? then :passed else :failed end
      test = identify(result.klass, result.name, result.source_location).merge(status: status, durationMs: result.time * 1000)
      cause = result.failure.respond_to?(:error) ? result.failure.error : result.failure
      test[:error] = TestRunnerHook.describe(cause) if status == :failed
      @events.write(:finish, id: "#{result.klass}##{result.name}", test: test)
    end

    def report
      @events.close
    end

    private

    def identify(klass, method, location)
      { titles: [klass.to_s, method], file: location&.first, line: location&.last }.compact
    end
  end
end
