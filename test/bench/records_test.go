//go:build linux

package bench_test

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
)

// sampleRecord is 17 kB that a run wrote of a hosted cluster with two machines.
const sampleRecord = "../contract/testdata/samples/v0.3/record.json"

var sampleUID = regexp.MustCompile(`"uid": *"[^"]+"`)

// recordLike gives the sample's cluster another name, and its objects other UIDs.
func recordLike(t fixture.T, sample, name string) *record.Record {
	text := sampleUID.ReplaceAllStringFunc(strings.ReplaceAll(sample, "larch", name), func(uid string) string {
		return fmt.Sprintf(`"uid": %q`, uuid.NewSHA1(uuid.Nil, []byte(name+uid)))
	})
	r := &record.Record{}
	fixture.Must(t, json.Unmarshal([]byte(text), r))
	r.Name = record.Name(r.Spec.Target)
	return r
}

// BenchmarkRecords measures leaks on 2,000 TeardownRecords. The floor is their pages, unparsed: whole ones, or for one cluster those of their metadata.
func BenchmarkRecords(b *testing.B) {
	env := start(b, controlplane.Options{CRDPaths: []string{"config/crd"}, SchemalessCRDs: true, NoControllerManager: true})
	sample, err := os.ReadFile(sampleRecord)
	fixture.Must(b, err)
	client, err := kube.Connect(b.Context(), env.Config, 0)
	fixture.Must(b, err)
	records, clusterID := sized(2000), client.ClusterID(b.Context())
	fixture.Each(b, records, func(t fixture.T, i int) {
		r := recordLike(t, string(sample), fmt.Sprintf("c%04d", i))
		r.Spec.Server, r.Spec.ClusterID = client.Server(), clusterID
		_, err := store.API{Client: client}.Save(b.Context(), r)
		fixture.Must(t, err)
	})
	ready(env)

	pages := fmt.Sprintf("%s/apis/teardown.dev/v1alpha1/teardownrecords?limit=%d", env.Config.Host, kube.PageSize)
	run := func(name, accept, want string, args ...string) {
		b.Run(name, func(b *testing.B) {
			const rounds = 5
			user, floor := newSRE(b, env), httpClient(b, newSRE(b, env).Config)
			compare(b, rounds, func() measurement {
				m := measure(user.User, args...)
				m.Expect(0, want)
				return m
			}, func() { fetch(b, floor, []list{{url: pages, accept: accept}}) })
			all := user.requests(b)
			b.ReportMetric(float64(len(all))/rounds, "requests")
			ofRecords := slices.DeleteFunc(all, func(r controlplane.Request) bool { return r.Resource != "teardownrecords" })
			b.ReportMetric(float64(len(ofRecords))/rounds, "record-requests")
		})
	}
	run("leaks", "application/json", fmt.Sprintf("from %d deletions", records), "leaks")
	run("one-cluster", kube.AcceptMetadataList, "from 1 deletion", "leaks", "hc/c0000")
}
