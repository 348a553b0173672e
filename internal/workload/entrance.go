package workload

import (
	"cmp"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/snapshot"
)

var (
	// otherFinalizers are the IngressFinalizers of the clouds for which teardown has no driver.
	otherFinalizers = []string{"networking.gke.io/ingress-finalizer", "gateway.finalizer.networking.gke.io"}
	// proxyClass matches the usual class names of controllers that run in Pods, behind a Service or on the Nodes.
	proxyClass = regexp.MustCompile(`(?i)nginx|traefik|haproxy|contour|envoy|istio|kong|cilium|apisix|openshift`)
	// ownHost matches an OpenShift router's name, and names that only a private network resolves.
	ownHost = regexp.MustCompile(`(?i)^router-[^.]+\.|^[^.]+$|\.(local|localhost|internal|svc|lan|home\.arpa)\.?$`)
	// sharedRange is the address space of carrier-grade NAT, which Pod and overlay networks use too.
	sharedRange = netip.MustParsePrefix("100.64.0.0/10")
)

// entrance is an Ingress or a Gateway. Most only repeat the address of a Service or of the Nodes.
type entrance struct {
	// holder has the addresses that are those of a load balancer of the object's own.
	holder
	// unexplained are public addresses that may be of such a load balancer, or of anybody's.
	unexplained []string
}

// holds reports whether the object has a load balancer, or is being given one.
func (e entrance) holds() bool { return len(e.ids) > 0 || e.finalizer != "" }

// entrances sorts the addresses of every Ingress and Gateway. known is the inventory so far.
func entrances(found *Contents, known Inventory) []entrance {
	served := servedAddresses(found, known)
	read := func(class Class, o *snapshot.Object, addresses []string) entrance {
		e := entrance{holder: holder{
			class: class, kind: loadBalancerType, object: o.Ref(), deleting: o.Deleting(), retained: protected(o.Annotations, o.Labels),
			// HyperShift deletes neither kind.
			survives: true,
		}}
		addresses = lo.Compact(addresses)
		own := lo.Reject(addresses, func(address string, _ int) bool { return served.Has(strings.ToLower(address)) })
		className := cmp.Or(o.Text("spec.ingressClassName"), o.Text("spec.gatewayClassName"), o.Annotations["kubernetes.io/ingress.class"])
		switch finalizer, guarded := lo.Find(o.Finalizers, guardsBalancer); {
		case len(own) == 0 && len(addresses) > 0:
		case guarded:
			e.ids, e.finalizer = own, finalizer
		case proxyClass.MatchString(className):
		case found.Unread[ClassLoadBalancers] != nil:
			// Any address could be a Service's, and the unread list is a gap already.
		default:
			e.ids, own = lo.FilterReject(own, func(address string, _ int) bool { return namesBalancer(address) })
			e.unexplained = slices.DeleteFunc(own, isPrivate)
		}
		return e
	}

	var all []entrance
	for _, o := range found.Ingresses {
		addresses := lo.Map(o.Field("status.loadBalancer.ingress").Array(), func(point gjson.Result, _ int) string {
			return cmp.Or(point.Get("hostname").Str, point.Get("ip").Str)
		})
		all = append(all, read(ClassIngresses, o, addresses))
	}
	for _, o := range found.Gateways {
		all = append(all, read(ClassGateways, o, o.Strings("status.addresses.#.value")))
	}
	return all
}

// servedAddresses are the Services', in lower case. Those that have gone count, since a copy of their address can outlast them.
func servedAddresses(found *Contents, known Inventory) sets.Set[string] {
	var all []string
	for _, service := range found.Services {
		all = append(append(all, service.Spec.ExternalIPs...), service.Spec.ClusterIPs...)
		for _, point := range service.Status.LoadBalancer.Ingress {
			all = append(all, point.Hostname, point.IP)
		}
	}
	for _, r := range known.Resources {
		if r.Object != nil && classOfKind[r.Object.Kind] == ClassLoadBalancers {
			all = append(all, r.ID)
		}
	}
	return sets.New(lo.Map(all, func(address string, _ int) string { return strings.ToLower(address) })...)
}

func guardsBalancer(finalizer string) bool {
	known := lo.FlatMap(cloud.Drivers(), func(driver cloud.Driver, _ int) []string { return driver.Traits().IngressFinalizers })
	return slices.ContainsFunc(append(known, otherFinalizers...), func(prefix string) bool { return strings.HasPrefix(finalizer, prefix) })
}

func namesBalancer(address string) bool {
	return slices.ContainsFunc(cloud.Drivers(), func(driver cloud.Driver) bool {
		host := driver.Traits().BalancerHost
		return host != nil && host.MatchString(strings.ToLower(address))
	})
}

func isPrivate(address string) bool {
	ip, err := netip.ParseAddr(address)
	if err != nil {
		return ownHost.MatchString(address)
	}
	return !ip.IsGlobalUnicast() || ip.IsPrivate() || sharedRange.Contains(ip)
}

// entranceItems are the Ingresses and Gateways that have a load balancer. Only a controller's
// finalizer proves that the cluster made it, and that deleting the object removes it.
func (r Reading) entranceItems() (all []item) {
	for _, e := range entrances(&r.found, r.Inventory) {
		if !e.holds() {
			continue
		}
		it := r.attach(newItem(e.class, e.object, e.deleting), e.holder)
		if e.finalizer == "" {
			it.Ties = judge.Ties{Hint: "its status names a load balancer that no known finalizer guards"}
		}
		all = append(all, it)
	}
	return all
}

// OfEntrance reports whether a resource is an Ingress's or a Gateway's. HyperShift's clean-up
// passes those over, so only the going of their own object shows that they have gone.
func OfEntrance(r v1alpha1.RecordedResource) bool {
	return r.Object != nil && classOfKind[r.Object.Kind].isEntrance()
}
