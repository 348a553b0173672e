// Package cli holds the commands. It parses flags, asks the user and prints;
// what to do is decided in the packages that it shares with the controller.
package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/klog/v2"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/catalog/rulefile"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/shell"
)

// app is what all commands share.
type app struct {
	genericiooptions.IOStreams
	// self is how the user started the program.
	self       []string
	kubeconfig *genericclioptions.ConfigFlags
	// connection holds the flags of kubeconfig, to see which were given.
	connection *pflag.FlagSet
	rules      []string
	// concurrency bounds the requests in flight to each API server.
	concurrency int
	// progress is the running command's --progress, if it has that flag.
	progress string
}

// Run runs the program and returns its exit code. args starts with the program's name.
func Run(ctx context.Context, args []string, streams genericiooptions.IOStreams) int {
	// client-go logs what it also returns as errors.
	klog.SetLogger(logr.Discard())

	program, args := strings.TrimSuffix(filepath.Base(args[0]), ".exe"), args[1:]
	if program == "kubectl_complete-teardown" {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	a := newApp(program, streams)
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	return a.exit(ctx, command, err)
}

// Command returns the tree of commands, for generating the reference and checking the contract.
func Command() *cobra.Command { return newApp("teardown", genericiooptions.IOStreams{}).rootCommand() }

func newApp(program string, streams genericiooptions.IOStreams) *app {
	a := &app{IOStreams: streams, self: []string{"teardown"}, kubeconfig: genericclioptions.NewConfigFlags(true)}
	for _, host := range []string{"kubectl", "oc"} {
		if strings.HasPrefix(program, host+"-") || strings.HasPrefix(program, host+"_") {
			a.self = []string{host, "teardown"}
		}
	}
	return a
}

// examples spells a command's examples, in which "teardown" starts each command, as the user would type them.
func (a *app) examples(text string) string {
	lines := strings.Split(strings.Trim(text, "\n"), "\n")
	for i, line := range lines {
		if rest, ok := strings.CutPrefix(line, "teardown "); ok {
			line = strings.Join(a.self, " ") + " " + rest
		}
		if line != "" {
			lines[i] = "  " + line
		}
	}
	return strings.Join(lines, "\n")
}

// builtInRules is shared, because a catalog never changes once it is loaded.
var builtInRules = sync.OnceValues(func() (*catalog.Catalog, error) { return catalog.Load() })

func (a *app) catalog() (*catalog.Catalog, error) {
	if len(a.rules) == 0 {
		return builtInRules()
	}
	return rulefile.Load(a.rules...)
}

func (a *app) rulesFlags() (args []string) {
	for _, file := range a.rules {
		args = append(args, "--rules", file)
	}
	return args
}

// commands builds commands that reach the given context, or the one that the
// flags name. Credentials are never repeated.
func (a *app) commands(context string) shell.Commands {
	commands := shell.Commands{Self: a.self}
	for _, name := range []string{"kubeconfig", "context", "cluster", "user", "server", "certificate-authority", "as"} {
		if flag := a.connection.Lookup(name); name == "context" && context != "" {
			commands.Connection = append(commands.Connection, "--context", context)
		} else if flag.Changed {
			commands.Connection = append(commands.Connection, "--"+name, flag.Value.String())
		}
	}
	for _, group := range *a.kubeconfig.ImpersonateGroup {
		commands.Connection = append(commands.Connection, "--as-group", group)
	}
	return commands
}

// style is how to print to stdout. keep are flags that a suggested command needs to do what was shown.
func (a *app) style(keep ...string) render.Style {
	style := render.StyleFor(a.Out)
	keep = slices.Concat(keep, a.rulesFlags())
	style.Command = func(verb string, target v1alpha1.Ref, extra ...string) string {
		context := ""
		if i := slices.Index(extra, "--context"); i >= 0 {
			extra, context = extra[:i], extra[i+1]
		}
		return a.commands(context).TeardownOn(verb, target, slices.Concat(extra, keep)...)
	}
	return style
}

func (a *app) warn(format string, args ...any) {
	a.tell(v1alpha1.EventWarning, "warning: ", fmt.Sprintf(format, args...))
}

func (a *app) note(format string, args ...any) {
	a.tell(v1alpha1.EventInfo, "note: ", fmt.Sprintf(format, args...))
}

// tell writes one line to stderr, which with --progress=json holds only events.
func (a *app) tell(eventType v1alpha1.EventType, prefix, message string) {
	if a.progress == "json" {
		if events, err := render.NewProgress(a.ErrOut, a.progress, render.Style{}); err == nil {
			events.Event(v1alpha1.Event{Time: metav1.Now(), Type: eventType, Message: message})
			return
		}
	}
	fmt.Fprintln(a.ErrOut, prefix+render.Text(message))
}
