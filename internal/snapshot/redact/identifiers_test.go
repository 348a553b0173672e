package redact

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

func thing(kind, body string) *snapshot.Object {
	return (&snapshot.Object{Kind: schema.ParseGroupKind(kind)}).WithBody(body)
}

func values(o *snapshot.Object) string {
	return strings.Join(lo.Map(Identifiers(o), func(id v1alpha1.Identifier, _ int) string { return id.Value }), " ")
}

func TestIdentifiersAreKept(t *testing.T) {
	for spec, want := range map[string]string{
		`{"region":"eu","at":{"vpcId":"vpc-1","arn":"arn:aws:rds:eu:1:db:MyOrdersDatabase01"}}`: "arn:aws:rds:eu:1:db:MyOrdersDatabase01 eu vpc-1",
		`{"clusterMetadata":{"infraID":"oak-5v2hx"}}`:                                           "oak-5v2hx",
		`{"solver":{"dns01":{"route53":{"hostedZoneID":"Z0123456789ABCDEFGHIJ"}}}}`:             "Z0123456789ABCDEFGHIJ",
		`{"zone_id":"023e105f4ecef8ad9ca31a8372d0c353"}`:                                        "023e105f4ecef8ad9ca31a8372d0c353",
		`{"selfLink":"https://www.googleapis.com/compute/v1/projects/p/zones/z/disks/d"}`:       "https://www.googleapis.com/compute/v1/projects/p/zones/z/disks/d",
		`{"providerID":"hcloud://42","serverID":12345678901}`:                                   "hcloud://42 12345678901",
		`{"name":"bucket","bucketName":"bucket","owner":{"name":"someone"}}`:                    "bucket",
	} {
		if got := values(thing("Thing.example.com", `{"spec":`+spec+`}`)); got != want {
			t.Errorf("%s: kept %q, want %q", spec, got, want)
		}
	}
}

func TestWhatCouldBeASecretIsNoIdentifier(t *testing.T) {
	for _, spec := range []string{
		`{"password":"x","note":"x","valid":"x","grid":"x"}`,
		`{"secretID":"x","accessKeyId":"x","tokenId":"x","clientID":"x","sessionId":"x"}`,
		`{"auth":{"id":"x"},"assumeRole":{"externalID":"x"},"values":{"id":"x"},"env":{"id":"x"},"items":[{"id":"x"}]}`,
		`{"a":{"b":{"c":{"d":{"id":"x"}}}}}`,
		`{"selfLink":"https://me:x@www.googleapis.com/a"}`,
		`{"selfLink":"https://www.googleapis.com/a?sig=x"}`,
		`{"id":"https://hooks.example.com/services/x"}`,
		`{"id":"me:x"}`,
		`{"id":"Server=db;Password=x"}`,
		`{"id":"AKIA` + strings.Repeat("A", 16) + `"}`,
		`{"id":"ghp_x"}`,
		`{"id":"wJalrXUtnFEMI7K7MDENG"}`,
		`{"id":"` + strings.Repeat("ab12", 10) + `"}`,
		`{"id":"` + strings.Repeat("a/", longestIdentifier) + `"}`,
	} {
		if got := values(thing("Thing.example.com", `{"spec":`+spec+`}`)); got != "" {
			t.Errorf("%s: kept %q", spec, got)
		}
	}
}

func TestSomeKindsGiveLess(t *testing.T) {
	for kind, want := range map[string]string{
		"Thing.example.com": "plain arn:aws:x named", "Password.example.com": "arn:aws:x", "Secret.example.com": "arn:aws:x", "Secret": "", "ConfigMap": "",
		"String.random.example.com": "arn:aws:x",
	} {
		o := thing(kind, `{"status":{"id":"plain","arn":"arn:aws:x"}}`)
		o.Annotations = map[string]string{"crossplane.io/external-name": "named", "example.com/note": "x"}
		if got := values(o); got != want {
			t.Errorf("%s: kept %q, want %q", kind, got, want)
		}
	}
}

func TestTheThingsOwnIDOutlastsTheBound(t *testing.T) {
	others := lo.Times(3*mostIdentifiers, func(i int) string { return fmt.Sprintf(`"part%dID":"p%d"`, i, i) })
	got := Identifiers(thing("Thing.example.com", `{"status":{`+strings.Join(others, ",")+`},"spec":{"id":"own"}}`))
	if len(got) != mostIdentifiers || got[0].Value != "own" {
		t.Errorf("got %v", got)
	}
}

func TestASnapshotHoldsOnlyTheIdentifiersThatWereRead(t *testing.T) {
	o := thing("Thing.example.com", `{"spec":{"id":"a","serverID":7,"zoneID":"me:x"}}`)
	o.Annotations = map[string]string{"crossplane.io/external-name": "b"}
	filter, want := NewFilter(Allowed{}), Identifiers(o)
	kept := filter.Object(o, append(lo.Map(want, func(id v1alpha1.Identifier, _ int) string { return id.Field }), "spec"))
	if got := Identifiers(kept); len(want) != 3 || !slices.Equal(got, want) || strings.Contains(kept.Body(), "me:x") {
		t.Errorf("got %v from %s, want %v", got, kept.Body(), want)
	}
	if got := values(filter.Object(o, []string{"spec"})); got != "" {
		t.Errorf("kept %q, which nothing read", got)
	}
}
