# frozen_string_literal: true

module TestRunnerHook
  module MinitestRun
    # Minitest runs as the process ends, and so runs what has been loaded even after a test file has called `exit`.
    def run(*)
      @early_exit = $! if $!.is_a?(SystemExit) && $!.backtrace.to_a.any?(%r{(_test|_spec|/test_[^/]*)\.rb:\d+:in .<top \(required\)>})
      super
    end

    def init_plugins(options)
      super
      require_relative 'shared'
      require_relative 'minitest_reporter'
      reporter << MinitestReporter.new(@early_exit)
    end
  end
end

TestRunnerHook.when_defined('Minitest::Test') { Minitest.singleton_class.prepend(TestRunnerHook::MinitestRun) }
