package cli

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render"
)

// The exit codes.
const (
	ExitOK         = 0
	ExitFailed     = 1
	ExitUsage      = 2
	ExitStillThere = 3
	ExitLeaks      = 4
)

// exitCode ends a command that has already said all there is to say.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

type usageError struct{ error }

func usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// oneExitCode marks the commands that keep HyperShift's exit codes: 0, or 1 for anything else.
const oneExitCode = "teardown.dev/one-exit-code"

func (a *app) exit(ctx context.Context, command *cobra.Command, err error) int {
	code := ExitFailed
	var said exitCode
	var misused usageError
	switch {
	case err == nil:
		return ExitOK
	case errors.As(err, &said):
		code = int(said)
	case errors.As(err, &misused):
		code = ExitUsage
		fmt.Fprintf(a.ErrOut, "error: %s\nSee '%s --help'.\n", render.Text(err.Error()), command.CommandPath())
	case ctx.Err() != nil && !errors.Is(err, errDeclined):
		a.printError(errors.New("interrupted"))
	default:
		a.printError(err)
	}
	if _, ok := command.Annotations[oneExitCode]; ok {
		return min(code, ExitFailed)
	}
	return code
}

// withLostOutput fails a command whose output did not all arrive. A reader that left is no news, so nothing is said of it.
func withLostOutput(err, stdout, stderr error) error {
	if _, said := errors.AsType[exitCode](err); err != nil && !said {
		return err
	}
	switch {
	case errors.Is(stdout, errNoReader), errors.Is(stderr, errNoReader):
		return exitCode(ExitFailed)
	case stdout != nil:
		return stdout
	default:
		return err
	}
}

// exitOf ranks the outcomes of a run: 1 outranks 3, and 3 outranks 4.
func exitOf(results []v1alpha1.Result, failOnLeaks bool) error {
	var failed, still, leaks bool
	for _, r := range results {
		switch r.Outcome {
		case v1alpha1.OutcomeGone, v1alpha1.OutcomeAlreadyGone:
			leaks = leaks || !r.Clean
		case v1alpha1.OutcomeStillThere, v1alpha1.OutcomeRecreated:
			still = true
		default:
			failed = true
		}
	}
	switch {
	case failed:
		return exitCode(ExitFailed)
	case still:
		return exitCode(ExitStillThere)
	case leaks && failOnLeaks:
		return exitCode(ExitLeaks)
	default:
		return nil
	}
}

var errCredentialsRefused = errors.New("the server does not accept your credentials, which may have expired; log in again")

const askForTheRight = "; ask for that right, or use another --context"

// advise turns the errors that everyone meets into one line that says what to do.
func advise(err error) error {
	var request *url.Error
	var certificate *tls.CertificateVerificationError
	var network net.Error
	switch {
	case apierrors.IsUnauthorized(err):
		return errCredentialsRefused
	case apierrors.IsForbidden(err):
		return errors.New(err.Error() + askForTheRight)
	case !errors.As(err, &request):
		return err
	}
	server := request.URL
	if parsed, parseErr := url.Parse(server); parseErr == nil {
		server = parsed.Scheme + "://" + parsed.Host
	}
	switch cause := request.Err.Error(); {
	case strings.Contains(cause, "getting credentials"):
		return fmt.Errorf("cannot log in to %s: %s; log in again", server, strings.SplitN(cause, "\n", 2)[0])
	case errors.As(err, &certificate):
		return fmt.Errorf("cannot trust %s: %s; check the kubeconfig's certificate authority", server, cause)
	case errors.As(err, &network):
		return fmt.Errorf("cannot reach %s: %s; check the network and --context", server, cause)
	default:
		return err
	}
}
