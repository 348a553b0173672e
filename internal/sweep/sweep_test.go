package sweep

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/record"
)

// oneCloud holds everything that it is asked about, and deletes whatever is not Retained.
type oneCloud struct {
	cloud.Provider
	tagged        []cloud.Finding
	deleted, kept []string
}

func (c *oneCloud) Inspect(_ context.Context, _ v1alpha1.Site, resources []v1alpha1.CloudResource) (findings []cloud.Finding) {
	for _, r := range resources {
		findings = append(findings, found(r.Type, r.ID))
	}
	return findings
}

func (c *oneCloud) Discover(context.Context, v1alpha1.Site) ([]cloud.Finding, error) {
	return c.tagged, nil
}

func (c *oneCloud) Sweep(_ context.Context, sweep cloud.Sweep) (findings []cloud.Finding) {
	for _, r := range sweep.Resources {
		if r.State == v1alpha1.ResourceRetained {
			c.kept = append(c.kept, r.ID)
		} else if !sweep.DryRun {
			c.deleted, r.State = append(c.deleted, r.ID), v1alpha1.ResourceAbsent
		}
		findings = append(findings, cloud.Finding{CloudResource: r.CloudResource})
	}
	return findings
}

func found(kind, id string) cloud.Finding {
	return cloud.Finding{CloudResource: v1alpha1.CloudResource{Provider: v1alpha1.ProviderAWS, Type: kind, ID: id, State: v1alpha1.ResourcePresent}}
}

// gone is the record of a hosted cluster that has left one instance.
func gone() *record.Record {
	r := record.New(v1alpha1.Ref{APIVersion: "hypershift.openshift.io/v1beta1", Kind: "HostedCluster", Namespace: "ns", Name: "larch", UID: "1"})
	r.Spec.Site = &v1alpha1.Site{Provider: v1alpha1.ProviderAWS, Hosted: true, Name: "larch", InfraID: "larch-1", References: []string{"sg-named"}}
	r.Status.State = v1alpha1.StateGone
	r.Status.Resources = []v1alpha1.RecordedResource{{CloudResource: found("Instance", "i-1").CloudResource, Origin: v1alpha1.OriginObject, Left: true}}
	return r
}

func sweeper(t *testing.T, c *oneCloud) Sweeper {
	return Sweeper{Records: record.Files{Dir: t.TempDir()}, Clouds: cloud.Providers{v1alpha1.ProviderAWS: c}, Now: time.Now}
}

func leaks(r *record.Record) (ids []string) {
	for _, leak := range record.Leaks(r, false) {
		ids = append(ids, leak.ID)
	}
	return ids
}

func TestSweepSpares(t *testing.T) {
	leak := func(r *record.Record) *v1alpha1.RecordedResource { return &r.Status.Resources[0] }
	namesake := &Claims{sites: []v1alpha1.Site{*gone().Spec.Site}}
	for name, c := range map[string]struct {
		change  func(*record.Record)
		claims  *Claims
		options Options
		// why is empty if the leak is to be deleted.
		why string
	}{
		"a plain leak":            {},
		"data":                    {change: func(r *record.Record) { leak(r).Data = true }, why: "--include-data"},
		"data, asked for":         {change: func(r *record.Record) { leak(r).Data = true }, options: Options{Data: true}},
		"paused":                  {change: func(r *record.Record) { r.Spec.MayHaveMoved = true }, why: "--include-paused"},
		"paused, asked for":       {change: func(r *record.Record) { r.Spec.MayHaveMoved = true }, options: Options{Paused: true}},
		"not known to be there":   {change: func(r *record.Record) { leak(r).State = v1alpha1.ResourceUnknown }, why: "not known"},
		"another cloud":           {change: func(r *record.Record) { leak(r).Provider = "GCP" }, why: "unchecked"},
		"named by an object":      {claims: &Claims{byID: map[string]v1alpha1.Ref{"i-1": {Kind: "AWSMachine", Name: "m"}}}, why: "names it"},
		"a neighbour's":           {claims: &Claims{sites: []v1alpha1.Site{{References: []string{"I-1"}}}}, why: "refers to it"},
		"like a neighbour's":      {claims: &Claims{sites: []v1alpha1.Site{{References: []string{"i-12"}}}}},
		"claims unread":           {claims: UnknownClaims(errors.New("forbidden")), why: "forbidden"},
		"tagged, with a namesake": {change: func(r *record.Record) { leak(r).Origin = v1alpha1.OriginTags }, claims: namesake, why: "same tags"},
		"named, with a namesake":  {claims: namesake},
	} {
		t.Run(name, func(t *testing.T) {
			r, aws := gone(), &oneCloud{}
			if c.change != nil {
				c.change(r)
			}
			findings, err := sweeper(t, aws).Sweep(t.Context(), r, c.claims, c.options)
			if err != nil || len(findings) != 1 {
				t.Fatalf("got %v, %v", findings, err)
			}
			spare := c.why != ""
			if f := findings[0]; f.Spared != spare || (len(aws.deleted) == 0) != spare || !strings.Contains(f.Reason, c.why) {
				t.Errorf("got %+v and deleted %v, want it spared for %q", f, aws.deleted, c.why)
			}
		})
	}
}

func TestSweepTellsTheCloudWhatStays(t *testing.T) {
	r, aws := gone(), &oneCloud{}
	for _, id := range []string{"retained", "dismissed", "data", "absent"} {
		entry := v1alpha1.RecordedResource{CloudResource: found("Volume", id).CloudResource, Left: true}
		switch id {
		case "retained":
			entry.State = v1alpha1.ResourceRetained
		case "dismissed":
			entry.Dismissed = &v1alpha1.Dismissal{}
		case "data":
			entry.Data = true
		default:
			entry.State = v1alpha1.ResourceAbsent
		}
		r.Status.Resources = append(r.Status.Resources, entry)
	}
	s := sweeper(t, aws)
	if _, err := s.Sweep(t.Context(), r, nil, Options{}); err != nil {
		t.Fatal(err)
	}
	saved, err := s.Records.Get(t.Context(), r.Name)
	if err != nil {
		t.Fatal(err)
	}
	want := [][]string{{"i-1"}, {"retained", "dismissed", "data"}, {"data"}}
	if diff := cmp.Diff(want, [][]string{aws.deleted, aws.kept, leaks(saved)}); diff != "" {
		t.Errorf("deleted, kept and still leaking (-want +got):\n%s", diff)
	}
}

func TestNothingIsSweptUnlessTheRecordCanBeWritten(t *testing.T) {
	aws, file := &oneCloud{}, filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := sweeper(t, aws)
	s.Records = record.Files{Dir: file}
	if _, err := s.Sweep(t.Context(), gone(), nil, Options{}); err == nil || len(aws.deleted) > 0 {
		t.Errorf("deleted %v, with the error %v", aws.deleted, err)
	}
}

func TestVerifySearchesByTags(t *testing.T) {
	withInfra := func(r *record.Record) {
		r.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionInfrastructureDestroyed, Status: metav1.ConditionFalse}}
	}
	for name, c := range map[string]struct {
		change func(*record.Record)
		claims *Claims
		want   []string
		gap    bool
	}{
		"hosted":            {want: []string{"lb"}},
		"hosted, --infra":   {change: withInfra, want: []string{"lb", "vpc", "sg-named"}},
		"plain":             {change: func(r *record.Record) { r.Spec.Site.Hosted = false }, want: []string{"lb", "vpc"}},
		"still there":       {change: func(r *record.Record) { r.Status.State = v1alpha1.StateStuck }},
		"only one NodePool": {change: func(r *record.Record) { r.Spec.Target.Kind = "NodePool" }},
		"moved":             {change: func(r *record.Record) { r.Spec.MayHaveMoved = true }, gap: true},
		"made again":        {claims: &Claims{sites: []v1alpha1.Site{*gone().Spec.Site}}, gap: true},
		"claims unread":     {claims: UnknownClaims(errors.New("forbidden")), gap: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := gone()
			if c.change != nil {
				c.change(r)
			}
			aws := &oneCloud{tagged: []cloud.Finding{found("LoadBalancer", "lb"), found("VPC", "vpc"), found("SecurityGroup", "sg-named")}}
			verified, gaps := sweeper(t, aws).Verify(t.Context(), r, c.claims)
			if diff := cmp.Diff(append([]string{"i-1"}, c.want...), leaks(verified)); diff != "" || (len(gaps) > 0) != c.gap {
				t.Errorf("gaps %v; leaks (-want +got):\n%s", gaps, diff)
			}
		})
	}
}
