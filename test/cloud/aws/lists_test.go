package aws_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud/aws"
	"github.com/teardown/teardown/test/standin/moto"
)

func isFiltered(c moto.Call) bool { return c.Params.Has("Filter.1.Name") }

// isList matches each Describe call that names no id in a parameter of its own.
func isList(c moto.Call) bool {
	for name := range c.Params {
		if strings.HasSuffix(name, ".1") && !strings.HasPrefix(name, "Filter.") && name != "Owner.1" {
			return false
		}
	}
	return strings.HasPrefix(c.Operation, "Describe")
}

// emptyList answers as a list does that lags.
func emptyList(w http.ResponseWriter, r *http.Request, c moto.Call, pass func(http.ResponseWriter)) {
	moto.Reply("<R><"+c.Operation+"Result/></R>")(w, r, c, pass)
}

func TestAListProvesPresenceOnly(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.cluster()
	ids := append(c.IDs(), c.Instances[0], c.DataVolume, c.VolumeSnapshot, c.WorkerGroup, c.Endpoint, c.ServiceName,
		"LoadBalancer="+c.Ingress.ID, c.Router.ID, c.Router.Host, c.TargetGroup)
	w.Inject(moto.Fault{Match: isList, Answer: emptyList})
	wantAll(t, w.inspect(ids...), present, "")
	wantAll(t, w.inspect(neverWas), absent, "")

	w.Inject(moto.Fault{Match: moto.Named("DescribeInstances"), Answer: moto.Forbidden})
	wantAll(t, w.inspect(neverWas), unknown, "not authorized")
}

func TestAStaleListDoesNotProlongARun(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	address := w.own.Address()
	w.Inject(moto.Fault{
		Match: func(c moto.Call) bool { return c.Operation == "DescribeAddresses" && isList(c) },
		Answer: moto.Reply(`<R><addressesSet><item><allocationId>` + address + `</allocationId>
			<tagSet><item><key>kubernetes.io/cluster/` + infraID + `</key><value>owned</value></item></tagSet></item></addressesSet></R>`),
	})
	wantAll(t, ok(w.destroy(job{}))(t), absent, "deleted")
	if calls := w.Calls(moto.IsWrite); len(calls) != 1 {
		t.Errorf("one address took %v", calls)
	}
}

func TestAManagedInstanceKeepsItsNetwork(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	n := w.own.Network()
	w.site.Network = n.VPC
	managed, volume := w.stranger.Instance(n.PrivateSubnet), w.stranger.Volume()
	w.Inject(moto.Fault{Answer: emptyList, Match: func(c moto.Call) bool {
		return moto.Named("DescribeInstances", "DescribeVolumes", "DescribeNetworkInterfaces")(c) && c.Params.Get("IncludeManagedResources") != "true"
	}})
	wantAll(t, w.inspect(managed, volume), present, "")
	wantSpared(t, pick(t, ok(w.destroy(job{}))(t), n.PrivateSubnet), present, managed)
	w.wantLive(true, without(n.IDs(), n.FirstTable)...)
}

func TestAWithdrawnShareProvesNothing(t *testing.T) {
	t.Parallel()
	w, owner := newWorld(t), newWorld(t)
	w.site.Network, w.site.NetworkAccount = owner.own.VPC(), owner.ID
	group, gone := owner.own.SecurityGroup(w.site.Network, "endpoint"), "vpce-0123456789abcdef0"
	wantAll(t, w.inspect(group, gone), unknown, owner.ID)
	wantAll(t, w.inspect(neverWas), absent, "")

	w.Provider = newProvider(t, aws.Options{CredentialsFile: w.CredentialsFile(t), VPCOwnerCredentialsFile: owner.CredentialsFile(t)})
	wantAll(t, w.inspect(group), present, owner.ID)
	wantAll(t, w.inspect(gone), absent, "")
}

func TestAnEndpointServiceIsReadInItsOwnRegion(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.cluster()
	w.site.Region = "eu-west-1"
	w.Provider = newProvider(t, aws.Options{CredentialsFile: w.CredentialsFile(t), ManagementAccount: w.ID})
	services := resources(c.ServiceName, "com.amazonaws.vpce."+moto.Region+".vpce-svc-0123456789abcdef0", c.Service)
	for i := range services {
		services[i].Management = true
	}
	got := w.Inspect(t.Context(), w.site, services)
	wantAll(t, got[:1], present, "")
	wantAll(t, got[1:2], absent, moto.Region)
	// A bare id names no region, and the operator's need not be the cluster's.
	wantAll(t, got[2:], unknown, "another region")

	sweep := job{Recorded: recorded(v1alpha1.OriginObject, services[:1])}
	wantSpared(t, ok(w.sweepAll(sweep))(t), present, c.Endpoint)
}
