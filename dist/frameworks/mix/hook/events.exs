# The event stream that model/hook-protocol.ts describes.
defmodule TestRunnerHook.Events do
  def new_stream do
    [folder] = TestRunnerHook.Tracer.setting("events")
    Path.join(folder, "#{System.os_time(:millisecond)}-#{System.pid()}-#{System.unique_integer([:positive])}.events")
  end

  def write(stream, event, fields \\ []), do: File.write!(stream, [json([{:event, event} | fields]), ?\n], [:append, :raw])

  defp json([{_, _} | _] = fields) do
    pairs = for {key, value} <- fields, value != nil, do: [json(key), ?:, json(value)]
    [?{, Enum.intersperse(pairs, ?,), ?}]
  end

  defp json(items) when is_list(items), do: [?[, Enum.map_intersperse(items, ?,, &json/1), ?]]
  defp json(number) when is_number(number), do: to_string(number)
  defp json(text), do: [?", for(<<byte <- String.slice(to_string(text), 0, 30_000)>>, do: escaped(byte)), ?"]

  defp escaped(byte) when byte < 32 or byte in [?", ?\\], do: ["\\u00", Base.encode16(<<byte>>)]
  defp escaped(byte), do: byte
end
