package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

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
	list := NodeList{TypeMeta: v1alpha1.TypeOf("NodeList")}
	var client *remote.Client
	var where string
	if client, list.Target, where, err = a.connectWorkload(ctx, names[0], o.kubeconfig); err != nil {
		return err
	}
	findings, err := client.Orphans(ctx)
	if err != nil {
		return err
	}
	kept := func(f workload.NodeFinding) bool { return f.Verdict == workload.NodeKept }
	list.Nodes = slices.DeleteFunc(append([]workload.NodeFinding{}, findings...), kept)
	orphans := len(list.Nodes)

	var failure error
	if o.prune && !o.dryRun && orphans > 0 {
		if !o.yes {
			question := fmt.Sprintf("Delete %s of %s (context %s)?", humanize.Count(orphans, "Node"), list.Target, where)
			if err := a.confirm(ctx, func() error { return nodeTable(a.ErrOut, list.Nodes) }, question, ""); err != nil {
				return err
			}
		}
		list.Nodes, failure = client.Prune(ctx, list.Nodes)
	}
	if o.all {
		list.Nodes = append(list.Nodes, slices.DeleteFunc(findings, func(f workload.NodeFinding) bool { return !kept(f) })...)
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

// connectWorkload connects to the workload cluster of a named cluster, and says which context it was found in.
func (a *app) connectWorkload(
	ctx context.Context, name targeting.Name, kubeconfig string,
) (client *remote.Client, ref v1alpha1.Ref, context string, err error) {
	c, err := a.catalog()
	if err != nil {
		return nil, ref, "", err
	}
	from, err := a.liveSource(ctx, "", c, assess.Defaults(), false)
	if err != nil {
		return nil, ref, "", err
	}
	defer from.close()
	var target workload.Target
	var failure error
	_, err = from.Source.Read(ctx, func(s *snapshot.Snapshot) {
		var objects []*snapshot.Object
		objects, _, failure = from.named([]targeting.Name{name})(s)
		if failure == nil {
			ref = objects[0].Ref()
			target.Cluster, target.Hosted = waitgraph.Unrooted(s, c).ClusterOf(objects[0])
		}
	})
	if err = cmp.Or(err, failure); err != nil {
		return nil, ref, "", err
	}
	if kind := ref.GroupKind(); kind != upstream.Cluster && kind != upstream.HostedCluster {
		return nil, ref, "", usage("nodes takes a HostedCluster or a Cluster, not a %s", ref.Kind)
	}
	client, err = remote.Connect(ctx, remote.Access{Management: from.cluster.Client(), KubeconfigFile: kubeconfig}, target)
	return client, ref, from.name, err
}

func nodeTable(w io.Writer, findings []workload.NodeFinding) error {
	var rows [][]string
	for _, f := range findings {
		rows = append(rows, []string{f.Node.Name, string(f.Verdict), cmp.Or(f.Machine, "-"), f.Reason})
	}
	return render.Table(w, []string{"NODE", "VERDICT", "MACHINE", "WHY"}, rows)
}
