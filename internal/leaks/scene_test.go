package leaks

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/cloud/cloudtest"
	_ "github.com/teardown/teardown/internal/cloud/drivers"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

const (
	aws               = v1alpha1.ProviderAWS
	instance, another = "i-0123456789abcdef1", "i-0123456789abcdef2"
)

func account(ids ...string) *cloudtest.Account {
	a := &cloudtest.Account{}
	for _, id := range ids {
		a.Resources = append(a.Resources, cloudtest.Owned(aws, id, 1))
	}
	return a
}

// claimsOf reads the claims of a management cluster that holds the given objects.
func claimsOf(t *testing.T, objects string, forbidden ...string) *claims.Claims {
	return claims.Read(graphtest.Live(graphtest.Objects(t, objects), forbidden...), graphtest.Rules(t), v1alpha1.Ref{})
}

const (
	namesake  = `HostedCluster ns/larch {spec: {infraID: larch-1, platform: {type: AWS}}}`
	markedNow = `HostedCluster ns/larch {annotations: {teardown.dev/protect: "true"}, spec: {infraID: larch-1, platform: {type: AWS}}}`
	pausedNow = `HostedCluster ns/larch {spec: {infraID: %s, pausedUntil: "true", platform: {type: AWS}}}`
	neighbour = `HostedCluster ns/alder {spec: {infraID: alder-1, platform: {type: AWS, aws: {cloudProviderConfig: {vpc: %s}}}}}`
	node      = `Node n {spec: {providerID: "aws:///z/i-0123456789abcdef1"}, status: {conditions: [{type: Ready, status: "%s"}]}}`
	machine   = `AWSMachine ns/m {spec: {providerID: "aws:///z/%s"}}`
)

// gone is the record of a hosted cluster that has left one instance.
func gone() *record.Record {
	r := record.New(v1alpha1.Ref{APIVersion: "hypershift.openshift.io/v1beta1", Kind: "HostedCluster", Namespace: "ns", Name: "larch", UID: "1"})
	r.Spec.Site = &v1alpha1.Site{Provider: v1alpha1.ProviderAWS, Hosted: true, Name: "larch", InfraID: "larch-1", Region: "us-east-1", References: []string{"sg-named"}}
	r.Status.State = v1alpha1.StateGone
	r.Status.Resources = []v1alpha1.RecordedResource{{CloudResource: cloudtest.Owned(aws, instance, 1).CloudResource, Origin: v1alpha1.OriginObject, Left: true}}
	return r
}

// scene is a store, an account and a management cluster, any of which a gate may change.
type scene struct {
	*testing.T
	Sweeper
	account *cloudtest.Account
	claims  *claims.Claims
	record  *record.Record
	args    []string
	// others are listed beside the record, as it is stored.
	others []*record.Record
}

func newScene(t *testing.T, r *record.Record, a *cloudtest.Account) *scene {
	s := &scene{T: t, account: a, record: r}
	s.Sweeper = Sweeper{
		Records: &memory{records: map[string]*record.Record{r.Name: r.DeepCopy()}}, Clouds: cloud.Providers{aws: a}, Now: time.Now,
		Claims: func(context.Context, time.Time) (*claims.Claims, error) { return s.claims, nil },
		All:    func(context.Context) ([]*record.Record, error) { return append(s.others, s.record), nil },
	}
	return s
}

// memory is a store whose reads and saves can be made to fail.
type memory struct {
	store.Store
	records         map[string]*record.Record
	getErr, saveErr error
}

func (m *memory) Get(_ context.Context, name string) (*record.Record, error) {
	return m.records[name].DeepCopy(), m.getErr
}

func (m *memory) Save(_ context.Context, r *record.Record) (*record.Record, error) {
	if m.saveErr != nil {
		return nil, m.saveErr
	}
	m.records[r.Name] = record.Merge(m.records[r.Name], r.DeepCopy())
	return m.stored(r.Name), nil
}

func (m *memory) stored(name string) *record.Record { return m.records[name].DeepCopy() }

func (s *scene) store() *memory { return s.Records.(*memory) }

func (s *scene) stored() *record.Record { return s.store().stored(s.record.Name) }

func (s *scene) selection() listing.Selection {
	selection, err := listing.Select(append(s.others, s.record), s.args, "", graphtest.Rules(s.T))
	if err != nil {
		s.Fatal(err)
	}
	return selection
}

func (s *scene) sweep(o Options, gate Gate) (*Report, error) {
	o.Events = func(v1alpha1.Event) {}
	return s.Sweep(s.Context(), s.selection(), o, gate)
}

func (s *scene) deleted() []string { return slices.Concat(s.account.Deleted...) }

func yes(context.Context, *Report) (bool, error) { return true, nil }

func leaks(r *record.Record) (ids []string) {
	for _, leak := range record.Leaks(r, false) {
		ids = append(ids, leak.ID)
	}
	return ids
}

// rows spells a report's table as id=action/why.
func rows(report *Report) string {
	var all []string
	for _, row := range report.Table().Leaks {
		all = append(all, strings.TrimSuffix(fmt.Sprintf("%s=%s/%s", row.ID, row.Sweep, row.Why), "/"))
	}
	return strings.Join(all, " ")
}
