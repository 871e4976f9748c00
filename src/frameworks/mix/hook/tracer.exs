# Mix has no way to add a formatter beside the project's own. The compiler, though, tells a tracer of each file that it
# runs: of Mix's own script, of the test helper once that has configured ExUnit, and of each module of tests.
defmodule TestRunnerHook.Tracer do
  @compile {:no_warn_undefined, [ExUnit, TestRunnerHook.Formatter, TestRunnerHook.Selection]}
  @hooks System.get_env("TEST_RUNNER_MIX")
  @settings @hooks
            |> Path.join("mix-settings")
            |> File.read!()
            |> URI.query_decoder()
            |> Enum.group_by(&elem(&1, 0), &elem(&1, 1))

  def setting(name), do: Map.get(@settings, name, [])

  def trace({:remote_function, _, Mix.CLI, :main, 0}, _env) do
    with [task | args] when task == "test" or binary_part(task, 0, 9) == "coveralls" <- System.argv() do
      # These choose by what has changed or failed before, or wait for a key.
      args = Enum.reject(args, &(&1 in ~w(--stale --failed --listen-on-stdin --dry-run) and &1 not in setting("asked")))
      args = args ++ setting("args")
      # A formatter on the command line displaces those that are configured.
      displaces? = setting("formatters") == ["true"] or Enum.any?(args, &String.starts_with?(&1, "--formatter"))
      System.argv([task | args] ++ if(displaces?, do: ["--formatter", "TestRunnerHook.Formatter"], else: []))
    end

    :ok
  end

  def trace(:stop, %{file: file}) do
    if Path.basename(file) == "test_helper.exs" and Application.spec(:ex_unit), do: attach()
    :ok
  end

  def trace({:remote_macro, _, ExUnit.Case, :__before_compile__, 1}, env) do
    if Code.ensure_loaded?(TestRunnerHook.Selection), do: TestRunnerHook.Selection.apply_to(env)
    :ok
  end

  def trace(_event, _env), do: :ok

  defp attach do
    for name <- ~w(events selection formatter), do: Code.require_file("mix/#{name}.exs", @hooks)
    formatters = Application.get_env(:ex_unit, :formatters, [ExUnit.CLIFormatter])
    ExUnit.configure(formatters: Enum.uniq(formatters ++ [TestRunnerHook.Formatter]))
    for limit <- setting("timeout"), do: ExUnit.configure(timeout: String.to_integer(limit))
  end
end

Code.put_compiler_option(:tracers, [TestRunnerHook.Tracer | Code.get_compiler_option(:tracers)])
