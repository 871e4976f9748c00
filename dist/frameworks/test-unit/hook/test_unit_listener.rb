# frozen_string_literal: true

require 'test/unit/testresult'
require_relative 'shared'

module TestRunnerHook
  module TestUnitLimit
    def run_test(*)
      TestRunnerHook.time_limit { super }
    end
  end

  # The runner prints a fault as it hears of it.
  module TestUnitFault
    def notify_fault(*)
      Printed.unheard { super }
    end
  end

  TEST_UNIT.patch(Test::Unit::TestResult, TestUnitFault, :extra)
  TEST_UNIT.patch(Test::Unit::TestCase, TestUnitLimit, :verdict) if SETTINGS['testTimeoutMs']

  class TestUnitListener
    # The listener of a run whose tests are yet to start.
    singleton_class.attr_accessor :waiting

    # `exit` inside a test passes through here, and leaves the stream without its end.
    def self.recording
      listener = self.waiting = new
      yield(listener).tap { listener.close }
    end

    def initialize
      @events = EventStream.new('test-unit')
      @faults = {}
    end

    def attach(mediator, suite)
      self.class.waiting = nil
      @events.write(:loaded, files: $LOADED_FEATURES.grep(/test|spec/))
      keep_wanted_tests(suite) if TestRunnerHook.narrowed? && TEST_UNIT.has?(suite.class, %i[tests delete_tests], :verdict)
      mediator.add_listener(Test::Unit::TestCase::STARTED_OBJECT) { |test| started(test) }
      mediator.add_listener(Test::Unit::TestResult::FAULT) { |fault| heard(fault) }
      mediator.add_listener(Test::Unit::TestCase::FINISHED_OBJECT) { |test| finished(test) }
    end

    def stops_early
      @events.write(:'stops-early')
    end

    def close
      # `--stop-on-failure` leaves a test without saying that it has ended.
      @faults.values.each { |test, _| finished(test) }
      @events.close
    end

    private

    def identify(test)
      file, line = TestRunnerHook.place_of(test.class, test.method_name)
      name = test.name.delete_suffix("(#{test.class.name})")
      { titles: [test.class.name.to_s, name.delete_prefix('test: ')], selector: name, file: file && File.expand_path(file), line: line }.compact
    end

    def keep_wanted_tests(suite)
      groups, tests = suite.tests.partition { |test| test.respond_to?(:tests) }
      groups.each { |group| keep_wanted_tests(group) }
      suite.delete_tests(groups.select(&:empty?) + tests.reject { |test| wanted?(test) })
    end

    def wanted?(test)
      TestRunnerHook.wanted?(*identify(test).values_at(:file, :titles)) { |tag| test[tag] || TestRunnerHook.tagged?(test.method_name, tag) }
    end

    def started(test)
      @faults[test.name] = [test]
      @events.write(:start, id: test.name, test: identify(test))
      Printed.start
    end

    def heard(fault)
      return @faults[fault.test_name] << fault if @faults.key?(fault.test_name)

      @events.write(:error, kind: :setup, error: describe(fault)) if failure?(fault)
    end

    def finished(test)
      _, *faults = @faults.delete(test.name)
      output = Printed.take
      failure = faults.find { |fault| failure?(fault) }
      return not_loaded(test, failure) if failure && stands_for_a_file?(test)

      is_skipped = faults.any? { |fault| fault.is_a?(Test::Unit::Omission) || fault.is_a?(Test::Unit::Pending) }
      status = if failure then :failed elsif is_skipped then :skipped else :passed end
      known = identify(test)
      result = known.merge(status: status, durationMs: test.elapsed_time&.*(1000), error: failure && describe(failure).merge(output: output).compact)
      @events.write(:finish, id: test.name, test: result.compact)
      return unless test[:redefined]

      why = "`#{test.method_name}` is defined twice, and only the second runs"
      @events.write(:'left-out', **known.slice(:file, :line), why: why, remedy: 'give one of them another name', tests: 1)
    end

    # test-unit's own loader makes a failing test of each file that it could not require.
    def stands_for_a_file?(test)
      test.class.name == 'RequireFailedErrors'
    end

    def not_loaded(test, fault)
      @events.write(:finish, id: test.name)
      @events.write(:error, kind: :load, error: describe(fault))
    end

    def failure?(fault)
      fault.is_a?(Test::Unit::Failure) || fault.is_a?(Test::Unit::Error)
    end

    def describe(fault)
      return TestRunnerHook.describe(fault.exception) if fault.is_a?(Test::Unit::Error)

      exception = Test::Unit::AssertionFailedError.new(fault.message).tap { |error| error.set_backtrace(fault.location) }
      compared = { expected: fault.inspected_expected, received: fault.inspected_actual }.compact
      TestRunnerHook.describe(exception).merge(compared.transform_values { |value| TestRunnerHook.text(value.to_s) })
    end
  end
end
