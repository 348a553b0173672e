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
	// On Windows, StdStreams also makes the console take ANSI sequences.
	in, out, errOut := term.StdStreams()
	os.Exit(cli.Run(untilSignalled(), os.Args, genericiooptions.IOStreams{In: in, Out: out, ErrOut: errOut}))
}

// untilSignalled returns a context that ends on SIGINT, SIGTERM or SIGHUP.
func untilSignalled() context.Context {
	// With SIGPIPE caught, a write to a closed pipe fails instead of killing the process.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second interrupt ends the process at once, which is safe at any point.
	context.AfterFunc(ctx, stop)

	// Catching SIGHUP would undo nohup. Once caught it stays so, because both the shell and the kernel may send it.
	if !signal.Ignored(syscall.SIGHUP) {
		ctx, _ = signal.NotifyContext(ctx, syscall.SIGHUP)
	}
	return ctx
}
