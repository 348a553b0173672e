package cli

import (
	"github.com/spf13/cobra"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render"
)

func addOutput(command *cobra.Command, format *string, more ...string) {
	addChoice(command, format, "output", "o", "Output format", append([]string{"text", "json", "yaml"}, more...)...)
}

// print writes a value as JSON or YAML, or else as text does.
func (a *app) print(format string, value any, text func() error) error {
	switch format {
	case "json":
		return render.JSON(a.Out, value)
	case "yaml":
		return render.YAML(a.Out, value)
	default:
		return text()
	}
}

// printDiagnosis prints the output of explain and scan, and ends with the exit code that was asked for.
func (a *app) printDiagnosis(o *diagnoseOptions, d v1alpha1.Diagnosis, style render.Style, text func() error) error {
	err := a.print(o.output, d, func() error {
		switch o.output {
		case "html":
			return render.HTML(a.Out, d, style)
		case "mermaid":
			return render.Mermaid(a.Out, d)
		default:
			return text()
		}
	})
	if err == nil && o.exitCode && len(d.Deletions) > 0 {
		return exitCode(ExitStillThere)
	}
	return err
}
