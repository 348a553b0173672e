package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/waitgraph"
)

// webhooksNamed returns the webhooks that an error may be about. A name is unique
// only within one configuration, so the rest of the error has to tell namesakes apart.
func webhooksNamed(g *waitgraph.Graph, text string, denied bool) []webhook {
	named := lo.Filter(webhooks(g), func(w webhook, _ int) bool { return strings.Contains(text, `"`+w.name+`"`) })
	if denied {
		return named
	}
	for _, fits := range []func(webhook) bool{
		func(w webhook) bool { return w.spec.Get("failurePolicy").Str != "Ignore" },
		func(w webhook) bool { return strings.Contains(text, w.server()) },
		func(w webhook) bool {
			return strings.Contains(text, w.server()+w.spec.Get("clientConfig.service.path").Str+"?")
		},
	} {
		if fewer := slices.DeleteFunc(slices.Clone(named), func(w webhook) bool { return !fits(w) }); len(fewer) > 0 {
			named = fewer
		}
	}
	return named
}

// server is where the webhook is called, as the API server's errors spell it.
func (w webhook) server() string {
	service := w.spec.Get("clientConfig.service")
	if !service.Exists() {
		return w.spec.Get("clientConfig.url").Str
	}
	return "https://" + service.Get("name").Str + "." + service.Get("namespace").Str + ".svc:" + cmp.Or(service.Get("port").String(), "443")
}
