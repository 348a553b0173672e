package docs_test

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/syntax"

	"github.com/teardown/teardown/internal/cli"
)

func TestCommandsInShellBlocksParse(t *testing.T) {
	for _, p := range pages(t) {
		for _, b := range p.blocks {
			if slices.Contains([]string{"sh", "bash", "shell"}, b.language) {
				if _, err := parseScript(strings.Join(b.body, "\n")); err != nil {
					t.Errorf("%s:%d: %v", p.name, b.from, err)
				}
			}
		}
	}
}

func TestEveryHelpHasExamplesThatParse(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		if n, err := parseScript(command.Example); err != nil {
			t.Errorf("%s --help: %v", command.CommandPath(), err)
		} else if n == 0 {
			t.Errorf("%s --help has no example", command.CommandPath())
		}
		for _, child := range command.Commands() {
			visit(child)
		}
	}
	visit(cli.Command())
}

func TestParsingCatchesMistakes(t *testing.T) {
	for script, sound := range map[string]bool{
		`teardown finish hc/larch --grace-period "$LIMIT" --yes || true`: true,
		`teardown leaks hc/larch -o csv > leaks.csv`:                     true,
		`teardown finish --help`:                                         true,
		`teardown finsh hc/larch`:                                        false,
		`teardown leaks swep`:                                            false,
		`teardown hypershift destroy cluster azur`:                       false,
		`teardown version now`:                                           false,
		`kubectl teardown finish hc/larch --froce`:                       false,
		`A=1 bin/teardown scan -o xml | jq .`:                            false,
		`if true; then x=$(oc teardown finish --grounds 'Lost'); fi`:     false,
		`teardown finish "hc/larch`:                                      false,
	} {
		if n, err := parseScript(script); (err == nil && n == 1) != sound {
			t.Errorf("%s: found %d commands, with the error %v; want sound = %t", script, n, err, sound)
		}
	}
}

// parseScript checks each teardown command in a script, runs none, and counts them.
func parseScript(script string) (commands int, err error) {
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return 0, err
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		call, ok := node.(*syntax.CallExpr)
		if !ok || len(call.Args) == 0 {
			return true
		}
		var words []string
		for _, word := range call.Args {
			words = append(words, literal(word.Parts))
		}
		if len(words) > 1 && (words[0] == "kubectl" || words[0] == "oc") {
			words = words[1:]
		}
		if program := path.Base(words[0]); program == "teardown" || program == "kubectl-teardown" {
			commands++
			if fault := parseArguments(words[1:]); fault != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", strings.Join(words, " "), fault))
			}
		}
		return true
	})
	return commands, err
}

// literal puts 1 for each expansion, since that will do as a name, a number or a duration.
func literal(parts []syntax.WordPart) (text string) {
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text += part.Value
		case *syntax.SglQuoted:
			text += part.Value
		case *syntax.DblQuoted:
			text += literal(part.Parts)
		default:
			text += "1"
		}
	}
	return text
}

func parseArguments(args []string) error {
	root := cli.Command()
	root.InitDefaultHelpCmd()
	command, args, err := root.Find(args)
	if err != nil {
		return err
	}
	command.InitDefaultHelpFlag()
	if err := command.ParseFlags(args); err != nil {
		return err
	}
	args = command.Flags().Args()
	if command.HasSubCommands() && len(args) > 0 {
		command.SuggestionsMinimumDistance = 2
		if takesNone := !strings.Contains(command.Use, "["); takesNone || len(command.SuggestionsFor(args[0])) > 0 {
			return fmt.Errorf("unknown command %q", args[0])
		}
	}
	return command.ValidateArgs(args)
}
