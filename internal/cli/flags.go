package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/teardown/teardown/internal/assess"
)

// judgingFlags are the flags that decide what is stuck and what has grounds.
var judgingFlags = []string{"stuck-after", "failed-after", "orphan-after", "grounds"}

func addJudging(flags *pflag.FlagSet, o *assess.Options) {
	*o = assess.Defaults()
	flags.Var(duration{&o.StuckAfter}, "stuck-after", "A root blocker older than this is stuck, unless its wait is deliberate")
	flags.Var(duration{&o.FailedAfter}, "failed-after", "Age at which a machine with a failing, unauthorized or absent provider may be released")
	flags.Var(optionalDuration{&o.OrphanAfter}, "orphan-after", "Age at which any machine of a deleting cluster may be released (default off)")
	flags.Var(groundsList{&o.Grounds}, "grounds", "Release only on these grounds: Gone, ProviderFailed, CredentialsInvalid, ProviderAbsent, TimedOut, Forced")
}

func addRecordDir(flags *pflag.FlagSet, dir *string) {
	flags.StringVar(dir, "record-dir", "", "The `folder` of records (default teardown/records under the user's state directory)")
}

func addProgress(command *cobra.Command, mode *string) {
	addChoice(command, mode, "progress", "", "How to show progress on stderr", "auto", "tty", "plain", "json", "none")
}

// consent is how a command that changes things gets the user's word.
type consent struct{ dryRun, yes bool }

func (c *consent) addFlags(flags *pflag.FlagSet) {
	flags.VarPF(dryRun{&c.dryRun}, "dry-run", "", "Show everything that the run could do, and change nothing").NoOptDefVal = "true"
	flags.BoolVarP(&c.yes, "yes", "y", false, "Do not ask")
}

// given returns the named flags that were set, as arguments.
func given(flags *pflag.FlagSet, names ...string) []string {
	var args []string
	for _, name := range names {
		if flag := flags.Lookup(name); flag != nil && flag.Changed {
			args = append(args, "--"+name+"="+flag.Value.String())
		}
	}
	return args
}
