package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/upstream"
)

func TestABulkPlanEndsWithItsTotals(t *testing.T) {
	args := append(strings.Fields("finish -A -l team=a --force --dry-run"), backlog(t)...)
	plans, totals, _ := strings.Cut(invoke(t, args...).stdout, "\nTotal")
	for _, want := range []string{"2 targets", "2 will be forced", "fix could clear 1 of the 2", "teardown fix cluster.cluster.x-k8s.io/paused -n fleet"} {
		if !strings.Contains(totals, want) {
			t.Errorf("the totals lack %q:\n%s", want, totals)
		}
	}
	if strings.Count(plans, "does not wait for the hook pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup") != 1 {
		t.Errorf("want the one hook named:\n%s", plans)
	}
}

func TestFixIsOfferedByNameOrByCause(t *testing.T) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	new(selection).addFlags(flags, false)
	if err := flags.Parse([]string{"-l", "ci"}); err != nil {
		t.Fatal(err)
	}
	paused := func(kind, namespace, name string) render.Fixable {
		ref := v1alpha1.Ref{APIVersion: "v1", Kind: kind, Namespace: namespace, Name: name}
		if kind == upstream.HostedCluster.Kind {
			ref.APIVersion = upstream.HostedCluster.Group + "/v1beta1"
		}
		return render.Fixable{Target: ref, Causes: []v1alpha1.Cause{v1alpha1.CausePaused}}
	}
	few := []render.Fixable{paused("HostedCluster", "n", "a"), paused("HostedCluster", "n", "b")}
	many := slices.Concat(few, []render.Fixable{paused("HostedCluster", "n", "c"), paused("HostedCluster", "n", "d")})
	for _, test := range []struct {
		targets []render.Fixable
		flags   *pflag.FlagSet
		want    string
	}{
		{few, flags, "teardown fix hc/a hc/b -n n"},
		{many, flags, "teardown fix -n n --selector=ci --cause Paused"},
		{many, nil, "teardown fix hc/a hc/b hc/c hc/d -n n"},
		{
			slices.Concat(few, []render.Fixable{paused("HostedCluster", "m", "c"), paused("Namespace", "", "x")}), flags,
			"teardown fix -A --selector=ci --cause Paused; teardown fix namespace/x",
		},
	} {
		a := &app{}
		a.addConnectionFlags(pflag.NewFlagSet("", pflag.ContinueOnError))
		if got := strings.Join(a.fixCommands(test.targets, test.flags), "; "); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestHelpListsEachFlagOnceAndNoLongList(t *testing.T) {
	var check func(*cobra.Command)
	check = func(command *cobra.Command) {
		usage := command.UsageString()
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if n := strings.Count(usage, "     --"+flag.Name+" ") + strings.Count(usage, " -"+flag.Shorthand+", --"+flag.Name+" "); n != 1 && !flag.Hidden {
				t.Errorf("%s lists --%s %d times", command.CommandPath(), flag.Name, n)
			}
		})
		for section := range strings.SplitSeq(usage, "\n\n") {
			if strings.HasPrefix(section, "Flags:") && strings.Count(section, "\n") > mostUngrouped+1 {
				t.Errorf("%s has many flags that flagGroups does not name:\n%s", command.CommandPath(), section)
			}
		}
		for _, child := range command.Commands() {
			check(child)
		}
	}
	check(Command())
}
