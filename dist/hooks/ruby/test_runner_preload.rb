# frozen_string_literal: true

# Loaded through RUBYOPT into every Ruby process of a suite. It waits for a runner to be defined.
module TestRunnerHook
  @stream = nil
  singleton_class.attr_writer :stream

  if ENV['TEST_RUNNER_RUBY_COVERAGE']
    require 'coverage'
    Coverage.start(lines: true, branches: true)
    MEASURING = true
  end

  # As the first of these it runs last, and so sees what any other has raised.
  pid = Process.pid
  at_exit { @stream.write(:crashed) if @stream && Process.pid == pid && $! && $!.message != 'exit' }

  name_of = Module.instance_method(:name)
  hooks = { 'Minitest::Test' => 'minitest', 'RSpec::Core::Runner' => 'rspec' }
  TracePoint.new(:end) do |trace|
    hook = hooks.delete(name_of.bind(trace.self).call)
    require_relative hook if hook
  end.enable
end
