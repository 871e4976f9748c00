# frozen_string_literal: true

module TestRunnerHook
  module MinitestRun
    def init_plugins(options)
      super
      require_relative 'shared'
      require_relative 'minitest_reporter'
      reporter << MinitestReporter.new
    end
  end
end

Minitest.singleton_class.prepend(TestRunnerHook::MinitestRun)
