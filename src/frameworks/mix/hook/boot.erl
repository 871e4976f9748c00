% Evaluated through ERL_AFLAGS as each Erlang system of a suite starts. One that is to run Mix gets the hook.
Hooks = os:getenv("TEST_RUNNER_MIX"),
IsMix = lists:any(fun(Word) -> filename:basename(Word) =:= "mix" end, init:get_plain_arguments()),
IsMix andalso Hooks =/= false andalso code:which(elixir) =/= non_existing andalso
    begin
        {ok, _} = application:ensure_all_started(elixir),
        'Elixir.Code':require_file(unicode:characters_to_binary(filename:join([Hooks, "mix", "tracer.exs"])))
    end.
