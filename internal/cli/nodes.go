package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/samber/lo"
	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// NodeList is the output of nodes.
type NodeList struct {
	metav1.TypeMeta `json:",inline"`
	Target          v1alpha1.Ref           `json:"target"`
	Nodes           []workload.NodeFinding `json:"nodes"`
}

type nodesOptions struct {
	consent
	prune, all bool
	kubeconfig string
	output     string
}

func (a *app) nodesCommand() *cobra.Command {
	o := &nodesOptions{}
	command := &cobra.Command{
		Use:   "nodes TYPE/NAME",
		Short: "Find and remove a cluster's Nodes whose Machine is gone",
		Long: `Lists the Nodes in a workload cluster whose Machine is gone. A Node that is Ready, claimed by a
Machine or a pool, another cluster's, or never matched by Cluster API is kept.`,
		Example: a.examples(`
teardown nodes cluster/fleet-7 -n fleet
teardown nodes cluster/fleet-7 -n fleet --prune`),
		ValidArgsFunction: a.completeTargets(false),
		RunE:              func(command *cobra.Command, args []string) error { return a.nodes(command.Context(), o, args) },
	}
	flags := command.Flags()
	flags.BoolVar(&o.prune, "prune", false, "Delete those Nodes")
	flags.BoolVar(&o.all, "all", false, "Also list the Nodes that are kept, and why")
	o.addFlags(flags)
	addGuestKubeconfig(flags, &o.kubeconfig)
	addOutput(command, &o.output)
	return command
}

func (a *app) nodes(ctx context.Context, o *nodesOptions, args []string) error {
	names, err := parseNames(args)
	if err != nil {
		return err
	}
	if len(names) > 1 {
		return usage("name one cluster")
	}
	from, err := a.liveSource(ctx, "", assess.Defaults(), false)
	if err != nil {
		return err
	}
	ref, target, err := from.workloadOf(ctx, names[0])
	from.close()
	if err != nil {
		return err
	}
	client, err := remote.Connect(ctx, remote.Access{Management: from.cluster.Client(), KubeconfigFile: o.kubeconfig}, target)
	if err != nil {
		return err
	}
	findings, err := client.Orphans(ctx)
	if err != nil {
		return err
	}
	orphans, kept := lo.FilterReject(findings, func(f workload.NodeFinding, _ int) bool { return f.Verdict != workload.NodeKept })
	list := NodeList{TypeMeta: v1alpha1.TypeOf("NodeList"), Target: ref, Nodes: orphans}

	var failure error
	if o.prune && !o.dryRun && len(orphans) > 0 {
		if !o.yes {
			question := fmt.Sprintf("Delete %s of %s (context %s)?", humanize.Count(len(orphans), "Node"), ref, from.name)
			if err := a.confirm(ctx, func() error { return nodeTable(a.ErrOut, list.Nodes) }, question, ""); err != nil {
				return err
			}
		}
		list.Nodes, failure = client.Prune(ctx, list.Nodes)
	}
	if o.all {
		list.Nodes = append(list.Nodes, kept...)
	}
	printErr := a.print(o.output, list, func() error {
		if len(list.Nodes) == 0 {
			_, err := fmt.Fprintf(a.Out, "No Node has lost its Machine; checked %s.\n", humanize.Count(len(findings), "Node"))
			return err
		}
		return nodeTable(a.Out, list.Nodes)
	})
	return cmp.Or(failure, printErr)
}

// workloadOf finds a named cluster, and the objects that lead to its workload cluster.
func (s *source) workloadOf(ctx context.Context, name targeting.Name) (ref v1alpha1.Ref, target workload.Target, err error) {
	var failure error
	_, err = s.Source.Read(ctx, func(snap *snapshot.Snapshot) {
		var objects []*snapshot.Object
		objects, _, failure = s.named([]targeting.Name{name})(snap)
		if failure == nil {
			ref = objects[0].Ref()
			target.Cluster, target.Hosted = waitgraph.Unrooted(snap, s.Catalog).ClusterOf(objects[0])
		}
	})
	err = cmp.Or(err, failure)
	if err == nil && !upstream.IsCluster(ref.GroupKind()) {
		err = usage("nodes takes a HostedCluster or a Cluster, not a %s", ref.Kind)
	}
	return ref, target, err
}

func nodeTable(w io.Writer, findings []workload.NodeFinding) error {
	rows := lo.Map(findings, func(f workload.NodeFinding, _ int) []string {
		return []string{f.Node.Name, string(f.Verdict), cmp.Or(f.Machine, "-"), f.Reason}
	})
	return render.Table(w, []string{"NODE", "VERDICT", "MACHINE", "WHY"}, rows)
}
