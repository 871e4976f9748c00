# frozen_string_literal: true

module TestRunnerHook
  TEST_UNIT = Checks.new('test-unit')

  module TestUnitArguments
    def process_args(args = ARGV)
      require_relative 'shared'
      super(TestRunnerHook.stream ? args : args.concat(SETTINGS['args']))
    end
  end

  # With no test to run, it gets no further than this.
  module TestUnitStart
    def run(*)
      return super if TestRunnerHook.stream

      require_relative 'test_unit_listener'
      TestUnitListener.recording { |listener| super().tap { listener.stops_early if stop_on_failure? } }
    end
  end

  module TestUnitRun
    def run(*)
      require_relative 'test_unit_listener'
      waiting = TestUnitListener.waiting
      # A project may start a runner by itself, and a test may start one more.
      return TestUnitListener.recording { run } unless TestRunnerHook.stream

      waiting&.attach(self, @suite)
      super
    end
  end

  when_defined('Test::Unit::AutoRunner') do
    TEST_UNIT.patch(Test::Unit::AutoRunner, TestUnitStart, :verdict)
    TEST_UNIT.patch(Test::Unit::AutoRunner, TestUnitArguments, :verdict)
  end
  when_defined('Test::Unit::UI::TestRunnerMediator') { TEST_UNIT.patch(Test::Unit::UI::TestRunnerMediator, TestUnitRun, :verdict) }
end
