package leaks

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/cloud/cloudtest"
	_ "github.com/teardown/teardown/internal/cloud/drivers"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/removal"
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
	r.Spec.Site = &v1alpha1.Site{Provider: v1alpha1.ProviderAWS, Hosted: true, Name: "larch", InfraID: "larch-1", References: []string{"sg-named"}}
	r.Status.State = v1alpha1.StateGone
	r.Status.Resources = []v1alpha1.RecordedResource{{CloudResource: cloudtest.Owned(aws, instance, 1).CloudResource, Origin: v1alpha1.OriginObject, Left: true}}
	return r
}

func sweeper(t *testing.T, c *cloudtest.Account) Sweeper {
	return Sweeper{Records: store.Files{Dir: t.TempDir()}, Clouds: cloud.Providers{v1alpha1.ProviderAWS: c}, Now: time.Now}
}

func leaks(r *record.Record) (ids []string) {
	for _, leak := range record.Leaks(r, false) {
		ids = append(ids, leak.ID)
	}
	return ids
}

func TestSweepSpares(t *testing.T) {
	leak := func(r *record.Record) *v1alpha1.RecordedResource { return &r.Status.Resources[0] }
	marked := func(wish v1alpha1.Wish) func(*record.Record) {
		return func(r *record.Record) { r.Spec.Keep = &v1alpha1.Keep{Marked: []v1alpha1.Wish{wish}} }
	}
	paused := func(r *record.Record) { r.Spec.MayHaveMoved = true }
	for name, c := range map[string]struct {
		change  func(*record.Record)
		data    bool
		claims  *claims.Claims
		options Options
		// why is empty if the leak is to be deleted.
		why v1alpha1.SpareReason
	}{
		"a plain leak":                      {},
		"data":                              {data: true, why: v1alpha1.SpareData},
		"data, asked for":                   {data: true, options: Options{Data: true}},
		"paused":                            {change: paused, why: v1alpha1.SpareElsewhere},
		"paused, asked for":                 {change: paused, options: Options{Paused: true}},
		"opted out":                         {change: marked(v1alpha1.WishOptOut), why: v1alpha1.SpareKept},
		"protected":                         {change: marked(v1alpha1.WishProtect), why: v1alpha1.SpareKept},
		"opted out, and named":              {change: marked(v1alpha1.WishOptOut), options: Options{Named: true}},
		"its record opted out":              {change: func(r *record.Record) { r.Annotations = map[string]string{v1alpha1.OptOutAnnotation: "true"} }, why: v1alpha1.SpareKept},
		"not shown":                         {options: Options{Shown: map[string]bool{"i-2": true}}, why: v1alpha1.SpareNotShown},
		"not known to be there":             {change: func(r *record.Record) { leak(r).State = v1alpha1.ResourceUnknown }, why: v1alpha1.SpareUnread},
		"another cloud":                     {change: func(r *record.Record) { leak(r).Provider = "GCP" }, why: v1alpha1.SpareUnread},
		"named by an object":                {claims: claimsOf(t, fmt.Sprintf(machine, instance)), why: v1alpha1.SpareInUse},
		"another is named":                  {claims: claimsOf(t, fmt.Sprintf(machine, another))},
		"the management cluster runs on it": {claims: claimsOf(t, fmt.Sprintf(node, "True")), why: v1alpha1.SpareElsewhere},
		"its Node has stopped":              {claims: claimsOf(t, fmt.Sprintf(node, "Unknown"))},
		"a neighbour's":                     {claims: claimsOf(t, fmt.Sprintf(neighbour, instance)), why: v1alpha1.SpareInUse},
		"like a neighbour's":                {claims: claimsOf(t, fmt.Sprintf(neighbour, another))},
		"claims unread":                     {claims: claimsOf(t, fmt.Sprintf(machine, another), "AWSMachine"), why: v1alpha1.SpareUnread},
		"another cloud's unread":            {claims: claimsOf(t, "AzureMachine ns/m {}", "AzureMachine")},
		"its cluster is marked by now":      {claims: claimsOf(t, markedNow), why: v1alpha1.SpareKept},
		"marked by now, and named":          {claims: claimsOf(t, markedNow), options: Options{Named: true}},
		"its cluster is paused by now":      {claims: claimsOf(t, fmt.Sprintf(pausedNow, "larch-1")), why: v1alpha1.SpareElsewhere},
		"another cluster is paused":         {claims: claimsOf(t, fmt.Sprintf(pausedNow, "larch-2"))},
		"named, with a namesake":            {claims: claimsOf(t, namesake)},
		"tagged, with a namesake": {
			change: func(r *record.Record) { leak(r).Origin = v1alpha1.OriginTags }, claims: claimsOf(t, namesake), why: v1alpha1.SpareInUse,
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, cloud := gone(), account(instance)
			cloud.Find(instance).Stateless = !c.data
			if c.change != nil {
				c.change(r)
			}
			s := sweeper(t, cloud)
			s.Others = []*record.Record{r}
			findings, err := s.Sweep(t.Context(), r, c.claims, c.options)
			if err != nil || len(findings) != 1 {
				t.Fatalf("got %v, %v", findings, err)
			}
			spare := c.why != ""
			if f := findings[0]; f.Spared != spare || (len(cloud.Deleted) == 0) != spare || f.Why != c.why {
				t.Errorf("got %+v and deleted %v, want it spared for %q", f, cloud.Deleted, c.why)
			}
		})
	}
}

func TestAContainersMembersAreAccountedFor(t *testing.T) {
	r, cloud := gone(), account(instance, "own", "data", "strange")
	cloud.Find(instance).Takes = []string{"own", "data", "strange"}
	cloud.Find("data").Stateless, cloud.Find("strange").Ties.Tagged = false, false
	s := sweeper(t, cloud)
	findings, err := s.Sweep(t.Context(), r, nil, Options{})
	if err != nil {
		t.Fatal(err)
	}
	saved, err := s.Records.Get(t.Context(), r.Name)
	if err != nil {
		t.Fatal(err)
	}
	var spared []string
	for _, one := range removal.Spared(findings) {
		spared = append(spared, one.ID)
	}
	want := [][]string{{"own"}, {instance, "data", "strange"}, {instance, "data"}}
	if diff := cmp.Diff(want, [][]string{slices.Concat(cloud.Deleted...), spared, leaks(saved)}); diff != "" {
		t.Errorf("deleted, spared and still leaking (-want +got):\n%s", diff)
	}
}

func TestNothingIsSweptUnlessTheRecordCanBeWritten(t *testing.T) {
	cloud, file := account(instance), filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := sweeper(t, cloud)
	s.Records = store.Files{Dir: file}
	if _, err := s.Sweep(t.Context(), gone(), nil, Options{}); err == nil || len(cloud.Deleted) > 0 {
		t.Errorf("deleted %v, with the error %v", cloud.Deleted, err)
	}
}

func TestVerifySearchesByTags(t *testing.T) {
	withInfra := func(r *record.Record) {
		r.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionInfrastructureDestroyed, Status: metav1.ConditionFalse}}
	}
	for name, c := range map[string]struct {
		change func(*record.Record)
		claims *claims.Claims
		want   []string
		gap    bool
	}{
		"hosted":          {want: []string{"lb"}},
		"hosted, --infra": {change: withInfra, want: []string{"lb", "vpc", "sg-named"}},
		"plain":           {change: func(r *record.Record) { r.Spec.Site.Hosted = false }, want: []string{"lb", "vpc"}},
		"to be kept": {change: func(r *record.Record) {
			r.Spec.Keep = &v1alpha1.Keep{Asked: []v1alpha1.Wish{v1alpha1.WishWorkloadResources}}
		}},
		"still there":       {change: func(r *record.Record) { r.Status.State = v1alpha1.StateStuck }},
		"only one NodePool": {change: func(r *record.Record) { r.Spec.Target.Kind = "NodePool" }},
		"moved":             {change: func(r *record.Record) { r.Spec.MayHaveMoved = true }, gap: true},
		"made again":        {claims: claimsOf(t, namesake), gap: true},
		"claims unread":     {claims: claims.Unknown(errors.New("forbidden")), gap: true},
	} {
		t.Run(name, func(t *testing.T) {
			r, cloud := gone(), account(instance, "lb", "vpc", "sg-named", "strange")
			cloud.Find("lb").KeptBy, cloud.Find("vpc").Beforehand, cloud.Find("strange").Ties.Tagged = v1alpha1.WishWorkloadResources, true, false
			if c.change != nil {
				c.change(r)
			}
			verified, gaps := sweeper(t, cloud).Verify(t.Context(), r, c.claims)
			if diff := cmp.Diff(append([]string{instance}, c.want...), leaks(verified)); diff != "" || (len(gaps) > 0) != c.gap {
				t.Errorf("gaps %v; leaks (-want +got):\n%s", gaps, diff)
			}
		})
	}
}

func TestAServiceOperatorsObjectNamesItsResourceWithoutAFinalizer(t *testing.T) {
	const id = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/natGateways/n"
	named := claimsOf(t, `NatGateway.network.azure.com ns/n {status: {id: "`+id+`"}}`).Named(v1alpha1.ProviderAzure)
	if diff := cmp.Diff(map[string]string{id: "NatGateway ns/n"}, named); diff != "" {
		t.Errorf("named (-want +got):\n%s", diff)
	}
}
