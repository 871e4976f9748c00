# frozen_string_literal: true

module TestRunnerHook
  # Every use of a runner's private parts goes through these, so that a runner which has changed is reported.
  # A stake is :verdict, :excuses or :extra, as the protocol describes them.
  class Checks
    def initialize(runner)
      @runner = runner
    end

    # Whether the instances of a class have all of these methods.
    def has?(klass, names, stake)
      names.all? { |name| klass.method_defined?(name) || klass.private_method_defined?(name) || missing(name, stake) }
    end

    # Prepends a module, if the class has each public method of it.
    def patch(klass, patches, stake)
      has?(klass, patches.public_instance_methods, stake) && klass.prepend(patches)
    end

    private

    def missing(name, stake)
      require_relative 'shared'
      message = "#{@runner} has no `#{name}`"
      TestRunnerHook.announce(:error, kind: stake == :verdict ? :changed : :'changed-extra', error: { message: message })
      TestRunnerHook.announce(:inexcusable, why: message) unless stake == :extra
      false
    end
  end
end
