package azure

import (
	"net/http"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestAnIngressRecordOfAnotherDomainNeedsItsTag(t *testing.T) {
	const records = groups + "dns" + networking + "dnsZones/example.com/A/"
	var cases []twins
	for name, edit := range map[string]step{
		"*.apps": func(s *scene) { s.Site.BaseDomainPrefix = noPrefix },
		"*.shop": func(s *scene) { s.Site.IngressDomain = "Shop.example.com." },
	} {
		id := records + name
		cases = append(cases, twins{name, id, all(edit, with(id, ownedBy(infraID), nil)), retag(id, nil), notOwned, "name of the cluster's ingress record"})
	}
	spelled := func(domain string) step { return func(s *scene) { s.Site.IngressDomain = domain } }
	testTwins(t, append(cases, twins{
		"the default, spelled out", record, all(spelled("apps.larch.example.com"), swept(v1alpha1.OriginInfrastructure, record), func(s *scene) { s.Extent = newScene().Extent }),
		spelled("shop.example.com"), notOwned, unproven,
	}))
}

func TestServiceBalancersAreNamedAfterTheOutboundOne(t *testing.T) {
	const outbound, internal = home + networking + "loadBalancers/out", home + networking + "loadBalancers/out-internal"
	named := func(name string) step { return func(s *scene) { s.Site.Hosted, s.Site.ServiceBalancer = false, name } }
	testTwins(t, []twins{
		{"the internal one", internal, all(named("out"), with(internal, nil, nil), swept(v1alpha1.OriginTags, internal)), named(""), notOwned, unproven},
		{"the outbound one needs CAPZ's tag", outbound, all(named("out"), with(outbound, ownedBy(infraID), nil), swept(v1alpha1.OriginTags, outbound)), retag(outbound, nil), notOwned, unproven},
	})
}

func TestRetryAfter(t *testing.T) {
	for want, header := range map[time.Duration]http.Header{
		0:                      {"Retry-After-Ms": {"soon"}},
		2 * time.Second:        {"Retry-After": {"2"}},
		30 * time.Millisecond:  {"Retry-After": {"2"}, "Retry-After-Ms": {"30"}},
		500 * time.Millisecond: {"X-Ms-Retry-After-Ms": {"500"}},
	} {
		if got := retryAfter(&http.Response{Header: header}); got != want {
			t.Errorf("%v: got %s, want %s", header, got, want)
		}
	}
}
