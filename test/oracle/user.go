package oracle

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

const (
	exitStillThere = 3
	exitLeaks      = 4
	// shardLabel keeps one seed's controller off the other seeds' clusters.
	shardLabel = "example.com/shard"
)

var recordKind = v1alpha1.GroupVersion.WithKind(record.Kind)

// start starts a command line, in which TARGET stands for the cluster.
func (d *deletion) start(line string, more ...string) *product.Run {
	run := d.site.User.Start(append(strings.Fields(strings.ReplaceAll(line, "TARGET", d.target())), more...)...)
	run.Timeout = fixture.Timeout
	d.t.Cleanup(func() {
		if run.Running() {
			fmt.Fprintln(&d.transcript, run.Output())
		}
	})
	return run
}

func (d *deletion) wait(run *product.Run) product.Result {
	result := run.Wait()
	shown := result
	// A list in JSON is long, and list notes what matters of it.
	if json.Valid([]byte(shown.Stdout)) {
		shown.Stdout = ""
	}
	fmt.Fprintln(&d.transcript, shown)
	return result
}

func (d *deletion) run(line string, more ...string) product.Result {
	return d.wait(d.start(line, more...))
}

// list runs a leaks command on the deletion. A cluster that went before teardown's first look has only its parts' records.
func (d *deletion) list(command string, more ...string) (list v1alpha1.LeakList, result product.Result) {
	scope := " TARGET"
	if len(d.stored()) == 0 {
		scope = " -n " + d.site.CAPINamespace
	}
	result = d.run(command+scope+" -o json --fail-on-leaks", more...)
	if result.Code != 0 {
		result.Expect(exitLeaks)
	}
	result.JSON(&list)
	for _, leak := range list.Leaks {
		fmt.Fprintf(&d.transcript, "%s %s: %s\n", leak.State, leak.ID, leak.Reason)
	}
	for _, gap := range list.TypedGaps {
		fmt.Fprintf(&d.transcript, "gap %s: %s\n", gap.Kind, gap.Line())
	}
	return list, result
}

func (d *deletion) startController() {
	ports, err := controlplane.FreePorts(1)
	fixture.Must(d.t, err)
	address := fmt.Sprint("127.0.0.1:", ports[0])
	run := d.start("controller --log-format text --log-level error --shard-selector " + shardLabel + "=" + d.site.Name + " --health-probe-bind-address " + address)
	fixture.WaitUntil(d.t, "the controller is ready", func() bool {
		if !run.Running() {
			d.t.Fatalf("the controller ended: %s", run.Output())
		}
		response, err := http.Get("http://" + address + "/readyz")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
}

// stored returns each copy of the cluster's own record as it lies, in the user's folder and in the API.
func (d *deletion) stored() (copies []v1alpha1.RecordStatus) {
	target := d.site.Target
	name := record.Name(v1alpha1.Ref{Kind: target.Kind.Kind, Namespace: target.Namespace, Name: target.Name, UID: target.UID})
	if o := d.env.Find(d.t, fixture.Ref{Kind: recordKind, Name: name}); o != nil {
		var r record.Record
		fixture.Must(d.t, runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, &r))
		copies = append(copies, r.Status)
	}
	if data, err := os.ReadFile(filepath.Join(d.site.User.StateDir, "teardown", "records", name+".json")); !os.IsNotExist(err) {
		var r record.Record
		fixture.Must(d.t, err)
		fixture.Must(d.t, json.Unmarshal(data, &r))
		copies = append(copies, r.Status)
	}
	return copies
}

func (d *deletion) awaitRecord(what string, holds func(v1alpha1.RecordStatus) bool) {
	fixture.WaitUntil(d.t, "the record "+what, func() bool { return slices.ContainsFunc(d.stored(), holds) })
}
