package cli

import (
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render"
)

// printer writes results to stdout, and remarks to stderr.
type printer struct {
	genericiooptions.IOStreams
	// progress is the running command's --progress, if it has that flag.
	progress string
}

// print writes a value as JSON or YAML, or else as text does.
func (p *printer) print(format string, value any, text func() error) error {
	switch format {
	case "json":
		return render.JSON(p.Out, value)
	case "yaml":
		return render.YAML(p.Out, value)
	default:
		return text()
	}
}

func (p *printer) warn(format string, args ...any) {
	p.tell(v1alpha1.EventWarning, "warning: ", fmt.Sprintf(format, args...))
}

func (p *printer) warnEach(gaps []string) {
	for _, gap := range gaps {
		p.warn("%s", gap)
	}
}

func (p *printer) note(format string, args ...any) {
	p.tell(v1alpha1.EventInfo, "note: ", fmt.Sprintf(format, args...))
}

// tell writes one line to stderr, which with --progress=json holds only events.
func (p *printer) tell(eventType v1alpha1.EventType, prefix, message string) {
	if p.progress == "json" {
		render.EventJSON(p.ErrOut, v1alpha1.Event{Time: metav1.Now(), Type: eventType, Message: message})
		return
	}
	fmt.Fprintln(p.ErrOut, prefix+render.Text(message))
}

// printError gives each of several joined errors its own line.
func (p *printer) printError(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && strings.Contains(err.Error(), "\n") {
		for _, each := range joined.Unwrap() {
			p.printError(each)
		}
		return
	}
	p.tell(v1alpha1.EventWarning, "error: ", advise(err).Error())
}
