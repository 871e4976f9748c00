defmodule TestRunnerHook.Formatter do
  use GenServer
  import TestRunnerHook.Events, only: [write: 2, write: 3]

  @focus [:focus, :only, :wip]

  # A file that does not compile makes Mix shut down ExUnit and its formatters, so the state is in a process of its own.
  def init(options) do
    {:ok, recorder} = Agent.start(fn -> %{stream: nil} end)
    System.at_exit(fn status -> if status != 0 and Process.alive?(recorder), do: Agent.update(recorder, &give_up/1) end)
    Agent.update(recorder, fn _ -> begin(options) end, :infinity)
    {:ok, recorder}
  end

  def handle_cast(event, recorder) do
    Agent.update(recorder, &record(event, &1), :infinity)
    {:noreply, recorder}
  end

  defp begin(options) do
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
    %{stream: stream, hooks: hooks, running: MapSet.new(), excluded: %{}}
  end

  # The tests that were running have not failed. Mix's output says what has.
  defp give_up(%{stream: nil} = state), do: state

  defp give_up(%{stream: stream} = state) do
    for id <- state.running, do: write(stream, :finish, id: id)
    write(stream, :inexcusable, why: "mix has ended before all tests were loaded")
    write(stream, :end)
    %{state | stream: nil}
  end

  defp record(_event, %{stream: nil} = state), do: state

  defp record({:test_started, %{state: nil} = test}, state) do
    write(state.stream, :start, id: id_of(test), test: identify(test))
    %{state | running: MapSet.put(state.running, id_of(test))}
  end

  defp record({:test_finished, %{state: {:excluded, why}, tags: tags}}, state),
    do: %{state | excluded: Map.update(state.excluded, {tags.file, why}, 1, &(&1 + 1))}

  defp record({:test_finished, test}, state) do
    write(state.stream, :finish, id: id_of(test), test: identify(test) ++ [durationMs: test.time / 1000] ++ outcome(test))
    %{state | running: MapSet.delete(state.running, id_of(test))}
  end

  defp record({:module_finished, %{state: {:failed, [failure | _]}} = module}, state) do
    write(state.stream, :error, kind: :setup, file: module.file, error: describe(failure))
    state
  end

  defp record({:suite_finished, _times}, %{stream: stream} = state) do
    for {{file, why}, count} <- state.excluded,
        do: write(stream, :"left-out", file: file, why: "ExUnit excludes them #{why}", tests: count)

    write(stream, :end)
    if state.hooks, do: System.put_env("TEST_RUNNER_MIX", state.hooks)
    %{state | stream: nil}
  end

  defp record(_event, state), do: state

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
