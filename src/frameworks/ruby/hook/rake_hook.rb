# frozen_string_literal: true

module TestRunnerHook
  # A Rakefile may overwrite RUBYOPT, and the runner that it starts would then have no hook.
  module RakeTask
    OPTION = ENV['RUBYOPT'].to_s[/-r\S*test_runner_preload/]

    def execute(*)
      ENV['RUBYOPT'] = "#{ENV['RUBYOPT']} #{OPTION}" unless TestRunnerHook.stream || ENV['RUBYOPT'].to_s.include?(OPTION.to_s)
      super
    end
  end

  when_defined('Rake::Task') { Rake::Task.prepend(RakeTask) }
end
