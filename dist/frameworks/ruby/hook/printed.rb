# frozen_string_literal: true

module TestRunnerHook
  # The end of what each running test has printed. It still goes where it went.
  module Printed
    KEPT = 16_000
    # By the thread that runs the test.
    @texts = {}.compare_by_identity
    @runners = {}.compare_by_identity

    module Overheard
      def write(*parts)
        Printed.add(parts)
        super
      end
    end

    # `warn` does not call `write` on the original stream.
    module Warned
      def warn(message, **)
        Printed.add([message]) if (!defined?(Ractor) || Ractor.current == Ractor.main) && $stderr.equal?(STDERR)
        super
      end
    end

    def self.start
      # `reopen` takes a stream's own methods away.
      [$stdout, $stderr].each { |stream| stream.extend(Overheard) if IO === stream && !stream.frozen? }
      # A project's own handler of warnings decides which are printed.
      Warning.extend(Warned) if Warning.method(:warn).owner == Warning
      @runners[Thread.current] = true
      @texts[Thread.current] = String.new
    end

    def self.take
      @texts.delete(Thread.current)&.then { |text| TestRunnerHook.text(ending(text)) unless text.empty? }
    end

    def self.unheard
      text = @texts.delete(Thread.current)
      yield
    ensure
      @texts[Thread.current] = text if text
    end

    def self.add(parts)
      # A thread that runs no tests belongs to a test only if no other test is running.
      text = @texts[Thread.current] || (@texts.values.first if @texts.size == 1 && !@runners[Thread.current])
      return unless text

      parts.each { |part| text << ending(part.to_s).b if String === part || Numeric === part || Symbol === part }
      text.replace(ending(text)) if text.bytesize > 4 * KEPT
    end

    def self.ending(text)
      text.byteslice(-KEPT, KEPT) || text
    end
  end
end
