package workload

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/snapshot"
)

const (
	alb     = "k8s-web-1.us-east-1.elb.amazonaws.com"
	guarded = "finalizers: [ingress.k8s.aws/resources]"
)

func ingressAt(t *testing.T, name, metadata, class, point string) *snapshot.Object {
	t.Helper()
	return object(t, IngressKind.GroupKind(), fmt.Sprintf("name: %s, uid: %[1]s, %s", name, metadata),
		fmt.Sprintf("spec: {ingressClassName: '%s'}, status: {loadBalancer: {ingress: [%s]}}", class, point))
}

// account lists a reading's resources by their state, then its gaps by their kind.
func account(inv Inventory) string {
	all := lo.Map(inv.Resources, func(r v1alpha1.RecordedResource, _ int) string { return fmt.Sprint(r.Object.Kind, " ", r.State) })
	return strings.Join(append(all, lo.Map(inv.Gaps, func(gap v1alpha1.Gap, _ int) string { return string(gap.Kind) })...), ", ")
}

func TestIngressesAndGateways(t *testing.T) {
	ingress := func(metadata, class, point string) Contents {
		return Contents{Ingresses: []*snapshot.Object{ingressAt(t, "web", metadata, class, point)}}
	}
	gateway := func(metadata, class, address string) Contents {
		return Contents{Gateways: []*snapshot.Object{object(t, GatewayKind.GroupKind(), "name: web, uid: web, "+metadata,
			fmt.Sprintf("spec: {gatewayClassName: %s}, status: {addresses: [{value: '%s'}]}", class, address))}}
	}
	beside := func(service string, found Contents) Contents {
		found.Services = []*corev1.Service{typed[corev1.Service](t, "{metadata: {name: proxy, uid: s}, "+service+"}")}
		return found
	}
	unread := func(class Class, err error, found Contents) Contents {
		found.Unread = map[Class]error{class: err}
		return found
	}
	const atALB, balanced = "{hostname: " + alb + "}", "spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: [{hostname: " + alb + "}]}}"
	forbidden := apierrors.NewForbidden(corev1.Resource("ingresses"), "", errors.New("no"))

	for name, c := range map[string]struct {
		found         Contents
		account, fate string
	}{
		"its own load balancer":          {ingress(guarded, "alb", atALB), "Ingress Unknown", alb + " goes"},
		"that of its group":              {ingress("finalizers: [group.ingress.k8s.aws/shop]", "", atALB), "Ingress Unknown", alb + " goes"},
		"an internal one":                {ingress("finalizers: [networking.gke.io/ingress-finalizer-V2]", "", "{ip: 10.0.0.4}"), "Ingress Unknown", "10.0.0.4 goes"},
		"one that is being made":         {ingress(guarded, "alb", ""), "WorkloadUnread", "Ingress web goes"},
		"a protected one":                {ingress(guarded+", labels: {teardown.dev/protect: 'true'}", "", atALB), "Ingress Retained", alb + " Kept"},
		"a Gateway's":                    {gateway("finalizers: [gateway.k8s.aws/nlb]", "nlb", "n.elb.us-east-1.amazonaws.com"), "Gateway Unknown", "n.elb.us-east-1.amazonaws.com goes"},
		"a cloud's name, no finalizer":   {ingress("", "", atALB), "Ingress Unknown", alb + " NotOwned"},
		"somebody else's finalizer":      {ingress("finalizers: [example.com/hold]", "", atALB), "Ingress Unknown", alb + " NotOwned"},
		"a Gateway with a cloud's name":  {gateway("", "external", "a.fz1.alb.azure.com"), "Gateway Unknown", "a.fz1.alb.azure.com NotOwned"},
		"a Service's address":            {beside(balanced, ingress("", "", atALB)), "Service Unknown", alb + " goes"},
		"a Service's, in a Gateway":      {beside(balanced, gateway("", "mesh", strings.ToUpper(alb))), "Service Unknown", alb + " goes"},
		"a Service's external IP":        {beside("spec: {externalIPs: [203.0.113.7]}", ingress("", "", "{ip: 203.0.113.7}")), "", ""},
		"a proxy that runs in Pods":      {ingress("", "nginx", "{ip: 203.0.113.7}"), "", ""},
		"an OpenShift router":            {ingress("", "", "{hostname: router-default.apps.larch.example.com}"), "", ""},
		"private addresses":              {ingress("", "", "{ip: 10.0.0.4}, {ip: 100.64.0.1}, {ip: 'fd00::1'}, {ip: 127.0.0.1}, {hostname: localhost}"), "", ""},
		"a name inside the cluster":      {gateway("", "mesh", "web.app.svc.cluster.local"), "", ""},
		"no address":                     {ingress("", "", ""), "", ""},
		"a public address of nobody's":   {ingress("", "", "{ip: 203.0.113.7}"), "IngressUnknown", ""},
		"a name that only looks right":   {ingress("", "", "{hostname: "+alb+".example.com}"), "IngressUnknown", ""},
		"the Services were not read":     {unread(ClassLoadBalancers, forbidden, ingress("", "", atALB)), "WorkloadUnread", ""},
		"the Ingresses may not be read":  {unread(ClassIngresses, forbidden, beside(balanced, Contents{})), "Service Unknown, IngressUnknown", alb + " goes"},
		"the Gateways could not be read": {unread(ClassGateways, errors.New("500"), Contents{}), "WorkloadUnread", ""},
	} {
		reading := NewReading(&c.found, v1alpha1.ProviderAWS, Target{}, Inventory{})
		judgement := reading.Judge(judge.Terms{})
		if got, fate := account(reading.Inventory), strings.Join(fates(judgement), ", "); got != c.account || fate != c.fate {
			t.Errorf("%s: got %q and %q, want %q and %q", name, got, fate, c.account, c.fate)
		}
		if objects := judgement.Removal().Objects; len(objects) != strings.Count(c.fate, "goes") {
			t.Errorf("%s: would delete %v", name, objects)
		}
	}
}

func TestCleanupEndsCleanOnlyWithoutAnIngressesLoadBalancer(t *testing.T) {
	at := func(name, metadata string) *snapshot.Object {
		return ingressAt(t, name, metadata, "", "{hostname: "+alb+"}")
	}
	ingresses := func(all ...*snapshot.Object) Contents { return Contents{Ingresses: all} }
	served := ingresses(at("web", ""))
	served.Services = []*corev1.Service{typed[corev1.Service](t,
		"{metadata: {name: proxy, uid: s}, spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: [{hostname: "+alb+"}]}}}")}
	const destroyed, remaining, skipped = v1alpha1.ReasonCloudResourcesDestroyed, v1alpha1.ReasonRemainingCloudResources, v1alpha1.ReasonCleanupSkipped

	for name, c := range map[string]struct {
		before, after   Contents
		reason, account string
	}{
		"its controller let it go":   {ingresses(at("web", guarded)), Contents{}, destroyed, "Ingress Absent"},
		"its controller holds on":    {ingresses(at("web", guarded)), ingresses(at("web", guarded+", "+deleting)), remaining, "Ingress Unknown"},
		"one of a group is left":     {ingresses(at("web", guarded), at("api", guarded)), ingresses(at("api", guarded)), remaining, "Ingress Unknown"},
		"it has no finalizer":        {ingresses(at("web", "")), ingresses(at("web", "")), skipped, "Ingress Unknown"},
		"it went, with no finalizer": {ingresses(at("web", "")), Contents{}, skipped, "Ingress Unknown"},
		"it outlasts its Service":    {served, ingresses(at("web", "")), destroyed, "Service Absent"},
	} {
		tracker := NewTracker(State{}, 0, 0, func() time.Time { return noon })
		reading := NewReading(&c.after, "", Target{}, NewReading(&c.before, "", Target{}, Inventory{}).Inventory)
		judgement := reading.Judge(judge.Terms{})
		tracker.Observe(reading.Inventory, judgement.Removal())
		tracker.Conclude(judgement, nil)
		state := tracker.State()
		reason, left := outcome(state.Conditions).Reason, state.Inventory.Resources[0].Left
		if got := account(state.Inventory); reason != c.reason || got != c.account || left != (reason == skipped) {
			t.Errorf("%s: got %s and %q, left %t", name, reason, got, left)
		}
	}
}
