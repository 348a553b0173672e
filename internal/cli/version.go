package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// Set by the release build. Other builds have what the Go toolchain recorded.
var version, commit, date string

// Build is the output of version.
type Build struct {
	Version  string `json:"version"`
	Commit   string `json:"commit,omitempty"`
	Date     string `json:"date,omitempty"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func currentBuild() Build {
	b := Build{Version: version, Commit: commit, Date: date, Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	if info, ok := debug.ReadBuildInfo(); ok {
		b.Version = cmp.Or(b.Version, info.Main.Version)
		for _, setting := range info.Settings {
			switch setting.Key {
			case "vcs.revision":
				b.Commit = cmp.Or(b.Commit, setting.Value)
			case "vcs.time":
				b.Date = cmp.Or(b.Date, setting.Value)
			}
		}
	}
	b.Version = cmp.Or(b.Version, "(devel)")
	return b
}

func (a *app) versionCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use: "version", Short: "Print the build", Example: a.examples("teardown version -o json"),
		Args: checked(cobra.NoArgs), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			b := currentBuild()
			return a.print(output, b, func() error {
				built := ""
				if b.Commit != "" {
					built = fmt.Sprintf("commit %.12s of %s, ", b.Commit, b.Date)
				}
				_, err := fmt.Fprintf(a.Out, "teardown %s (%s%s, %s)\n", b.Version, built, b.Go, b.Platform)
				return err
			})
		},
	}
	addOutput(command, &output)
	return command
}
