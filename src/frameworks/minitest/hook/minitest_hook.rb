# frozen_string_literal: true

module TestRunnerHook
  MINITEST = Checks.new('Minitest')

  module MinitestRun
    # Minitest runs as the process ends, and so runs what has been loaded even after a test file has called `exit`.
    def run(args = [])
      @early_exit = $! if $!.is_a?(SystemExit) && $!.backtrace.to_a.any?(%r{(_test|_spec|/test_[^/]*)\.rb:\d+:in .<top \(required\)>})
      require_relative 'shared'
      super(args + SETTINGS['args'])
    end

    def init_plugins(options)
      super
      require_relative 'minitest_reporter'
      reporter << MinitestReporter.new(@early_exit)
    end
  end

  when_defined('Minitest::Test') do
    MINITEST.has?(Minitest.singleton_class, %i[reporter], :verdict) && MINITEST.patch(Minitest.singleton_class, MinitestRun, :verdict)
  end
end
