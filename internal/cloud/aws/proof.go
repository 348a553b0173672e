package aws

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"
)

// proof says whether an empty answer means absence. Its functions are all the reads that this takes, and each is made at most once.
type proof struct {
	*session
	// network is the cluster's VPC, tenants the interfaces in that, and endpoints and shares all of the account's.
	network, tenants, endpoints, shares func() ([]*item, error)
}

func (s *session) newProof(ctx context.Context) *proof {
	once := func(k kind, q query) func() ([]*item, error) {
		return sync.OnceValues(func() ([]*item, error) { return s.home().find(ctx, k, q) })
	}
	vpc := []string{s.site.Network}
	return &proof{
		session: s, network: once(kindVPC, query{ids: vpc}),
		tenants: once(kindInterface, query{vpcs: vpc}), endpoints: once(kindEndpoint, query{}), shares: once(kindShare, query{}),
	}
}

// vpc is nil if the cluster names none, or the account does not show it.
func (p *proof) vpc() (*item, error) {
	if p.site.Network == "" {
		return nil, nil
	}
	vpcs, err := p.network()
	return lo.FirstOrEmpty(vpcs), err
}

// accountDoubt says why the credentials' account may not be the cluster's.
func (p *proof) accountDoubt() error {
	if p.site.Account != "" {
		return p.wrongAccount()
	}
	if err := p.vpcDoubt(); err != nil {
		return fmt.Errorf("nothing proves that %s is the cluster's account: %w; if it is, pass --aws-account %[1]s", p.home().id, err)
	}
	return nil
}

// vpcDoubt says why the cluster's VPC does not show that the cluster is in the credentials' account.
func (p *proof) vpcDoubt() error {
	vpc, err := p.vpc()
	switch {
	case err != nil:
		return err
	case p.site.Network == "":
		return errors.New("the cluster names neither an account nor a VPC")
	case vpc == nil || vpc.owner != p.home().id:
		return fmt.Errorf("it does not own VPC %s in %s", p.site.Network, p.site.Region)
	case madeByCAPA(p.site, vpc):
		return nil
	case p.site.NetworkAccount == vpc.owner:
		return fmt.Errorf("it shares VPC %s with the cluster", vpc.id)
	}
	// Any other VPC may be shared, with the cluster in one of the accounts that it is shared with.
	tenants, err := p.tenants()
	if err != nil {
		return err
	}
	if tenant, found := lo.Find(tenants, func(it *item) bool { return it.owner != vpc.owner }); found {
		return fmt.Errorf("account %s also uses VPC %s", tenant.owner, vpc.id)
	}
	shares, err := p.shares()
	if len(shares) > 0 {
		return fmt.Errorf("it has a resource share, so VPC %s may be shared with the cluster's", vpc.id)
	}
	return err
}

// managementDoubt is for what the management cluster made for itself. No object names that cluster's account.
func (p *proof) managementDoubt(r ref) error {
	management := p.provider.options.ManagementAccount
	switch {
	case r.account != "":
		return nil
	case management == "":
		return fmt.Errorf("not in account %s, but it was made in the management cluster's; name that with --aws-management-account", p.home().id)
	case management != p.home().id:
		return fmt.Errorf("it was made in the management cluster's account %s, but the credentials are for account %s", management, p.home().id)
	case r.region == "":
		return fmt.Errorf("not in %s, but the management cluster may be in another region", p.site.Region)
	}
	return nil
}

func (p *proof) doubt(r ref) error {
	if r.account != "" {
		return nil
	}
	if err := p.accountDoubt(); err != nil {
		return err
	}
	if r.kind == kindEndpointService {
		// HyperShift makes the service with the management cluster's credentials, which may be another account's.
		endpoints, err := p.endpoints()
		for _, e := range endpoints {
			if e.state == "available" && strings.HasSuffix(e.name, "."+r.id) {
				return fmt.Errorf("%s is connected to it, so it is in another account", e)
			}
		}
		return err
	}
	if r.kind.isNetwork() || slices.Contains([]kind{kindEndpoint, kindSecurityGroup, kindAddress, kindZone, kindRecord}, r.kind) {
		return p.networkDoubt()
	}
	return nil
}

// networkDoubt is for what may lie in the account that shares its VPC. A VPC is out of sight once its share is withdrawn.
func (p *proof) networkDoubt() error {
	owner := p.site.NetworkAccount
	if owner == "" {
		vpc, err := p.vpc()
		if vpc == nil {
			return err
		}
		owner = vpc.owner
	}
	if p.account(owner) == nil {
		return fmt.Errorf("it may be in account %s, which owns the cluster's VPC; pass --vpc-owner-aws-creds", owner)
	}
	return nil
}
