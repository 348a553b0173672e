// Command teardown says why a deletion hangs, finishes it, and accounts for what is left.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/moby/term"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // the logins that kubectl has

	"github.com/teardown/teardown/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second interrupt ends the process at once, which is safe at any point.
	context.AfterFunc(ctx, stop)
	// On Windows, StdStreams also makes the console take ANSI sequences.
	in, out, errOut := term.StdStreams()
	os.Exit(cli.Run(ctx, os.Args, genericiooptions.IOStreams{In: in, Out: out, ErrOut: errOut}))
}
