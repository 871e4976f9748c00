defmodule TestRunnerHook.Formatter do
  use GenServer
  import TestRunnerHook.Events, only: [write: 2, write: 3]

  @focus [:focus, :only, :wip]

  def init(options) do
    stream = TestRunnerHook.Events.new_stream()
    write(stream, :begin, runner: :mix, cwd: File.cwd!())
    included = for filter <- options[:include], do: with({key, _} <- filter, do: key)
    if :test in options[:exclude] and Enum.any?(included, &(&1 in @focus)), do: write(stream, :only)
    if is_integer(options[:max_failures]), do: write(stream, :"stops-early")
    if options[:dry_run], do: write(stream, :error, kind: :aborted, error: [message: "ExUnit is set to a dry run."])
    # An application of an umbrella may well have no tests.
    if Mix.Task.recursing?(), do: write(stream, :parallel)
    # A Mix that a test starts is not recorded.
    hooks = System.get_env("TEST_RUNNER_MIX")
    System.delete_env("TEST_RUNNER_MIX")
    formatter = self()
    System.at_exit(fn status -> if status != 0 and Process.alive?(formatter), do: GenServer.call(formatter, :give_up) end)
    {:ok, %{stream: stream, hooks: hooks, running: MapSet.new(), excluded: %{}}}
  end

  # A file that does not compile ends Mix while the tests of others are running. Its output says so.
  def handle_call(:give_up, _from, %{stream: stream} = state) do
    for id <- state.running, do: write(stream, :finish, id: id)
    write(stream, :inexcusable, why: "mix has ended before all tests were loaded")
    write(stream, :end)
    {:reply, :ok, %{state | stream: nil}}
  end

  def handle_cast(_event, %{stream: nil} = state), do: {:noreply, state}

  def handle_cast({:test_started, %{state: nil} = test}, state) do
    write(state.stream, :start, id: id_of(test), test: identify(test))
    {:noreply, %{state | running: MapSet.put(state.running, id_of(test))}}
  end

  def handle_cast({:test_finished, %{state: {:excluded, why}, tags: tags}}, state),
    do: {:noreply, %{state | excluded: Map.update(state.excluded, {tags.file, why}, 1, &(&1 + 1))}}

  def handle_cast({:test_finished, test}, state) do
    write(state.stream, :finish, id: id_of(test), test: identify(test) ++ [durationMs: test.time / 1000] ++ outcome(test))
    {:noreply, %{state | running: MapSet.delete(state.running, id_of(test))}}
  end

  def handle_cast({:module_finished, %{state: {:failed, [failure | _]}} = module}, state) do
    write(state.stream, :error, kind: :setup, file: module.file, error: describe(failure))
    {:noreply, state}
  end

  def handle_cast({:suite_finished, _times}, %{stream: stream} = state) do
    for {{file, why}, count} <- state.excluded,
        do: write(stream, :"left-out", file: file, why: "ExUnit excludes them #{why}", tests: count)

    write(stream, :end)
    if state.hooks, do: System.put_env("TEST_RUNNER_MIX", state.hooks)
    {:noreply, %{state | stream: nil}}
  end

  def handle_cast(_event, state), do: {:noreply, state}

  defp id_of(test), do: "#{test.module} #{test.name} #{variant_of(test)}"

  defp variant_of(%{parameters: parameters}) when map_size(parameters) > 0, do: inspect(parameters)
  defp variant_of(_test), do: nil

  defp identify(%{tags: tags} = test) do
    titles = TestRunnerHook.Selection.titles(test)
    [titles: titles, selector: test.name, file: tags.file, line: tags.line, variant: variant_of(test)]
  end

  defp outcome(%{state: nil}), do: [status: :passed]
  defp outcome(%{state: {:skipped, _}}), do: [status: :skipped]
  defp outcome(%{state: {:failed, [failure | _]}, logs: logs}), do: [status: :failed, error: describe(failure) ++ [output: logs]]
  defp outcome(_test), do: [status: :failed, error: [message: "The set-up of its module has failed."]]

  defp describe({kind, reason, stack}) do
    frames = for {_, _, _, place} = frame <- stack, do: "#{place[:file]}:#{place[:line]}: #{call_of(frame)}"
    message = Exception.format_banner(kind, reason, stack) |> String.replace(~r/\A\*\* \((\S+)\)\s*/, "\\1: ")
    [message: String.trim(message), stack: Enum.join(frames, "\n")] ++ compared(reason)
  end

  defp call_of({module, function, arity, _}), do: Exception.format_mfa(module, function, arity)

  defp compared(%{__struct__: ExUnit.AssertionError, context: operator, left: left, right: right, message: message})
       when operator in [:==, :===] do
    if ExUnit.AssertionError.no_value() in [left, right] or not (message =~ ~r/Assertion with ===? |^Doctest failed/),
      do: [],
      else: [expected: inspect(right), received: inspect(left)]
  end

  defp compared(_reason), do: []
end
