package faults

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
)

// It runs alone and removes its records, which every `leaks` in this cluster would read.
func TestLeaksReadsByPagesAndPassesOverOddRecords(t *testing.T) {
	const open = 20
	proxy := faultproxy.Kubernetes(t, still.Config)
	api := recordsBehind(t, proxy)
	t.Cleanup(func() { still.Delete(t, storedRecords(t, "hostedcluster-odd-")...) })
	clusterID := api.Client.ClusterID(t.Context())
	// Each has machines of its own, in a namespace of its own.
	store := func(name string, count int, state v1alpha1.State) fixture.Ref {
		target := v1alpha1.Ref{APIVersion: "hypershift.openshift.io/v1beta1", Kind: "HostedCluster", Namespace: "odd-" + name, Name: name, UID: types.UID(name)}
		text, err := json.Marshal(machines(target, 0, count))
		fixture.Must(t, err)
		r := &record.Record{}
		fixture.Must(t, json.Unmarshal([]byte(strings.ReplaceAll(string(text), "larch", name)), r))
		r.Spec.ClusterID, r.Status.State = clusterID, state
		_, err = api.Save(t.Context(), r)
		fixture.Must(t, err)
		return fixture.Ref{Kind: recordKind, Name: r.Name}
	}
	for i := range open {
		store(fmt.Sprint("open", i), 1, v1alpha1.StateStuck)
	}
	store("large", 400, v1alpha1.StateGone)
	damaged, later, copied := store("damaged", 1, v1alpha1.StateGone), store("later", 1, v1alpha1.StateStuck), store("copied", 1, v1alpha1.StateGone)
	still.Edit(t, damaged, func(o *standin.Object) { standin.Set(o, "2026-01-01T00:00:00Z", "status", "updatedAt") })
	still.Edit(t, later, func(o *standin.Object) { standin.Set(o, "Archived", "status", "state") })
	backup := still.Get(t, copied)
	backup.SetName("hostedcluster-odd-backup")
	backup.SetResourceVersion("")
	fixture.Must(t, still.Client.Create(t.Context(), backup))

	var mu sync.Mutex
	var reads, writes []string
	proxy.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
		mu.Lock()
		defer mu.Unlock()
		if r.Method == http.MethodGet {
			reads = append(reads, r.URL.Path)
		} else {
			writes = append(writes, r.URL.Path)
		}
		return faultproxy.None
	}})
	// seen counts the requests so far whose paths hold a text.
	seen := func(paths *[]string, text string) int {
		mu.Lock()
		defer mu.Unlock()
		return lo.CountBy(*paths, func(path string) bool { return strings.Contains(path, text) })
	}
	user := product.New(t, proxy.Kubeconfig)

	user.Run("leaks", "hc/copied").Expect(0, "3 leaks from 1 deletion")
	if n := seen(&reads, "-odd-open") + seen(&reads, "-odd-large"); n > 0 {
		t.Errorf("naming one cluster read others' records %d times", n)
	}

	var list v1alpha1.LeakList
	before := seen(&reads, "teardownrecords/")
	user.Run("leaks", "-o", "json").Expect(0).JSON(&list)
	if singly, byNamespace := seen(&reads, "teardownrecords/")-before, seen(&reads, "/namespaces/odd-open"); singly+byNamespace > 0 {
		t.Errorf("%d reads were of one record, and %d of one record's namespace", singly, byNamespace)
	}
	counts := lo.CountValuesBy(list.Leaks, func(leak v1alpha1.Leak) string { return leak.Target.Name })
	if counts["large"] != 1200 || counts["copied"] != 3 || counts["later"] != 3 || counts["open7"] != 3 {
		t.Errorf("the leaks by target are %v", counts)
	}
	if closed := seen(&writes, "-odd-open"); closed != open {
		t.Errorf("%d writes closed %d records", closed, open)
	}
	for name, odd := range map[string]fixture.Ref{"damaged": damaged, "later": later} {
		if !slices.ContainsFunc(list.Gaps, func(gap string) bool { return strings.Contains(gap, "teardownrecord/"+odd.Name) }) {
			t.Errorf("no gap names %s", odd.Name)
		}
		target := []string{"hc/" + name, "-n", "odd-" + name}
		user.Run(append([]string{"leaks", "dismiss", "--reason=r"}, target...)...).Expect(1, odd.Name)
		user.Run(append([]string{"finish", "--yes"}, target...)...).Expect(1, odd.Name)
		user.Run(append([]string{"explain"}, target...)...).Expect(0, odd.Name)
		if seen(&writes, odd.Name) > 0 {
			t.Errorf("%s was written", odd.Name)
		}
	}
}
