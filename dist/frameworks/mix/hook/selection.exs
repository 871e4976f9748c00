# ExUnit's own filters cannot narrow those of the project, so unwanted tests are taken out of their module as it compiles.
defmodule TestRunnerHook.Selection do
  import TestRunnerHook.Tracer, only: [setting: 1]
  alias TestRunnerHook.Events

  def apply_to(%{module: module, file: file}) do
    cond do
      Enum.all?(~w(files filters tags ours theirs), &(setting(&1) == [])) ->
        :ok

      Module.has_attribute?(module, :ex_unit_tests) ->
        all = Module.delete_attribute(module, :ex_unit_tests)
        Module.register_attribute(module, :ex_unit_tests, accumulate: true)
        for test <- Enum.reverse(all), wanted?(test, file), do: Module.put_attribute(module, :ex_unit_tests, test)

      true ->
        Events.write(Events.new_stream(), :error, kind: :changed, error: [message: "ExUnit has no `@ex_unit_tests`"])
    end
  end

  @doc "The module, the `describe` if there is one, and the test's own title."
  def titles(%{name: name, module: module, tags: tags}) do
    group = tags[:describe]
    [kind, title] = String.split(to_string(name), " ", parts: 2)
    title = String.replace_prefix(title, if(group, do: "#{group} ", else: ""), "")
    Enum.reject([inspect(module), group, if(kind == "test", do: title, else: "#{kind} #{title}")], &is_nil/1)
  end

  defp wanted?(test, file) do
    unit = Path.relative_to(file, hd(setting("root")))
    name = comparable(Enum.join(titles(test), " "))

    in_shard?(unit) and any?("files", &(&1 == unit)) and any?("filters", &(name =~ comparable(&1))) and
      any?("tags", &tagged?(test.tags, String.split(&1, ":", parts: 2)))
  end

  defp any?(name, holds), do: setting(name) == [] or Enum.any?(setting(name), holds)

  # A file that no shard has been given goes to the first.
  defp in_shard?(unit), do: unit in setting("ours") or (unit not in setting("theirs") and setting("strangers") == ["true"])

  defp comparable(name), do: name |> String.replace([" › ", " > ", "::", "/", "_", "."], " ") |> String.downcase()

  defp tagged?(tags, [key]), do: tags[String.to_atom(key)] not in [nil, false]
  defp tagged?(tags, [key, text]), do: tags[String.to_atom(key)] in [text, String.to_atom(text)]
end
