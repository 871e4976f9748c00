# frozen_string_literal: true

# Loaded through RUBYOPT into every Ruby process of a suite. It waits for a runner to be defined.
module TestRunnerHook
  if ENV['TEST_RUNNER_RUBY_COVERAGE']
    require 'coverage'
    Coverage.start(lines: true, branches: true)
    MEASURING = true
  end

  name_of = Module.instance_method(:name)
  hooks = { 'Minitest::Test' => 'minitest', 'RSpec::Core::Runner' => 'rspec' }
  TracePoint.new(:end) do |trace|
    hook = hooks.delete(name_of.bind(trace.self).call)
    require_relative hook if hook
  end.enable
end
