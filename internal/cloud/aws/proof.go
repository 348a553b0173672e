package aws

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
)

// proof says whether an empty answer means absence. It reads what it needs at most once.
type proof struct {
	*session
	network   func() (*item, error)
	account   func() error
	endpoints func() ([]*item, error)
}

func (s *session) newProof(ctx context.Context) *proof {
	p := &proof{session: s}
	p.network = sync.OnceValues(func() (*item, error) {
		if s.site.Network == "" {
			return nil, nil
		}
		vpcs, err := s.home().find(ctx, kindVPC, query{ids: []string{s.site.Network}})
		if len(vpcs) == 0 {
			return nil, err
		}
		return vpcs[0], nil
	})
	p.account = sync.OnceValue(func() error { return p.proveAccount(ctx) })
	p.endpoints = sync.OnceValues(func() ([]*item, error) { return s.home().find(ctx, kindEndpoint, query{}) })
	return p
}

func (p *proof) proveAccount(ctx context.Context) error {
	if p.site.Account != "" {
		return p.wrongAccount()
	}
	unproven := fmt.Sprintf("nothing proves that %s is the cluster's account", p.home().id)
	vpc, err := p.network()
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", unproven, err)
	case p.site.Network == "":
		return errors.New(unproven + ": the cluster names neither an account nor a VPC")
	case vpc == nil || vpc.owner != p.home().id:
		return fmt.Errorf("%s: it does not own VPC %s in %s", unproven, p.site.Network, p.site.Region)
	case readTags(p.site, vpc).ours:
		return nil
	}
	// A VPC that the user supplied may be shared, with the cluster in one of the guest accounts.
	tenants, err := p.home().find(ctx, kindInterface, query{vpcs: vpc.vpcs})
	if err != nil {
		return fmt.Errorf("%s: %w", unproven, err)
	}
	for _, tenant := range tenants {
		if tenant.owner != vpc.owner {
			return fmt.Errorf("%s: account %s also uses VPC %s", unproven, tenant.owner, vpc.id)
		}
	}
	return nil
}

// managementDoubt is for what the management cluster made for itself. No object names that cluster's account.
func (p *proof) managementDoubt(r ref) error {
	switch {
	case r.account != "":
		return nil
	case p.options.ManagementAccount == "":
		return fmt.Errorf("not in account %s, but it was made in the management cluster's; name that with --aws-management-account", p.home().id)
	case p.options.ManagementAccount != p.home().id:
		return fmt.Errorf("it was made in the management cluster's account %s, but the credentials are for account %s", p.options.ManagementAccount, p.home().id)
	case r.region == "":
		return fmt.Errorf("not in %s, but the management cluster may be in another region", p.site.Region)
	}
	return nil
}

func (p *proof) doubt(r ref) error {
	if r.account != "" {
		return nil
	}
	if err := p.account(); err != nil {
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
	if r.kind.isNetwork() || r.kind == kindEndpoint || r.kind == kindSecurityGroup || r.kind == kindAddress || r.kind == kindZone || r.kind == kindRecord {
		return p.networkDoubt()
	}
	return nil
}

// networkDoubt is for what may lie in the account that shares its VPC. A VPC is out of sight once its share is withdrawn.
func (p *proof) networkDoubt() error {
	owner := p.site.NetworkAccount
	if owner == "" {
		vpc, err := p.network()
		if vpc == nil {
			return err
		}
		owner = vpc.owner
	}
	if p.session.account(owner) == nil {
		return fmt.Errorf("it may be in account %s, which owns the cluster's VPC; pass --vpc-owner-aws-creds", owner)
	}
	return nil
}
