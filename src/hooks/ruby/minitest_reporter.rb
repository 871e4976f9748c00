# frozen_string_literal: true

module TestRunnerHook
  # The file and line of a test. One from an included module or a parent belongs to the file of the class that runs it.
  def self.place_of(klass, name)
    method = klass.instance_method(name)
    home = Object.const_source_location(klass.name)&.first if method.owner != klass && klass.name&.match?(/\A[A-Z][\w:]*\z/)
    home && home != method.source_location&.first ? [home] : method.source_location
  rescue NameError
    nil
  end

  module MinitestSelection
    def runnable_methods
      super.select do |method|
        file = TestRunnerHook.place_of(self, method)&.first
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
    def initialize(early_exit)
      super()
      @events = EventStream.new('minitest')
      @places = {}
      return unless early_exit

      @events.write(:error, kind: :aborted, error: TestRunnerHook.describe(early_exit).merge(message: 'A test file called exit while it was loading.'))
    end

    def prerecord(klass, method)
      id = "#{klass.name}##{method}"
      @events.write(:start, id: id, test: identify(klass.name, method, @places[id] = TestRunnerHook.place_of(klass, method)))
    end

    def record(result)
      status = if result.skipped? then :skipped elsif result.passed? then :passed else :failed end
      id = "#{result.klass}##{result.name}"
      test = identify(result.klass, result.name, @places.delete(id) || result.source_location).merge(status: status, durationMs: result.time * 1000)
      cause = result.failure.respond_to?(:error) ? result.failure.error : result.failure
      test[:error] = TestRunnerHook.describe(cause) if status == :failed
      @events.write(:finish, id: id, test: test)
    end

    def report
      @events.close
    end

    private

    def identify(klass, method, location)
      { titles: [klass.to_s, method], file: location&.first, line: location&.at(1) }.compact
    end
  end
end
