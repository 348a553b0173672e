package aws

import (
	"fmt"
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"github.com/teardown/teardown/api/v1alpha1"
)

// ref is a parsed id. The account and region are set only where the id itself names them.
type ref struct {
	kind            kind
	id              string
	account, region string
	// reusable is a name that another resource may bear, in another account or later in this one.
	reusable bool
}

const regionExpr = `[a-z]{2,4}(?:-[a-z]+)+-\d+`

var (
	regionPrefix   = regexp.MustCompile(`^` + regionExpr)
	accountID      = regexp.MustCompile(`^\d{12}$`)
	ec2ID          = regexp.MustCompile(`^([a-z]+-(?:svc-)?)[0-9a-f]{8,17}$`)
	serviceName    = regexp.MustCompile(`^(?:[a-z0-9-]+\.)+vpce\.(` + regionExpr + `)\.(vpce-svc-[0-9a-f]{8,17})$`)
	balancerDomain = regexp.MustCompile(`\.elb\.(?:` + regionExpr + `\.)?` + domainExpr + `\.?$`)
	balancerHost   = regexp.MustCompile(`^(?:dualstack\.|ipv6\.)?([a-z0-9-]+\.(?:elb\.)?(` + regionExpr + `)\.(?:elb\.)?` + domainExpr + `)\.?$`)
	endpointHost   = regexp.MustCompile(`^(vpce-[0-9a-f]{8,17})-.*\.(` + regionExpr + `)\.vpce\.` + domainExpr + `\.?$`)
	balancerName   = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9-]{0,31}$`)
	zoneAndRecord  = regexp.MustCompile(`^(?:/hostedzone/)?([A-Z0-9]{8,32})(?:/([^/\s]+\.[^/\s]+))?$`)
	iamOrS3Name    = regexp.MustCompile(`^[\w+=,.@-]{1,128}$`)
	secretName     = regexp.MustCompile(`^[\w/+=.@-]{1,512}$`)
	providerIDForm = regexp.MustCompile(`^aws:///?([a-z0-9-]*)/([a-z0-9-]+)$`)
)

// freelyNamed are the types whose id is a name that a user chose, and that can look like an EC2 id.
var freelyNamed = strings.Fields("AutoScalingGroup EKSCluster EKSNodeGroup FargateProfile Bucket Role InstanceProfile Secret SSMParameter")

func isRegion(s string) bool { return s != "" && regionPrefix.FindString(s) == s }

// parseRef goes by the id's shape, and by its type only for plain names.
// It refuses what it cannot read: no list holds a malformed id, which would pass for absence.
func parseRef(r v1alpha1.CloudResource) (ref, error) {
	if r.Provider != "" && r.Provider != v1alpha1.ProviderAWS {
		return ref{}, fmt.Errorf("it is a resource of %s, not of AWS", r.Provider)
	}
	if found, ok := parseShape(r.ID); ok && (!slices.Contains(freelyNamed, r.Type) || !ec2ID.MatchString(r.ID)) {
		return found, nil
	}
	if found, ok := parseName(r.Type, r.ID); ok {
		return found, nil
	}
	for k := range kindCount {
		if k.String() == r.Type {
			return ref{}, fmt.Errorf("the id is not one that AWS gives to the type %s", r.Type)
		}
	}
	return ref{}, fmt.Errorf("teardown cannot check AWS resources of type %q", r.Type)
}

func parseShape(id string) (ref, bool) {
	if a, err := arn.Parse(id); err == nil {
		return parseARN(a)
	}
	if m := providerIDForm.FindStringSubmatch(id); m != nil {
		r, ok := parseEC2ID(m[2])
		r.region = regionPrefix.FindString(m[1])
		return r, ok
	}
	if m := serviceName.FindStringSubmatch(id); m != nil {
		return ref{kind: kindEndpointService, id: m[2], region: m[1]}, true
	}
	if r, ok := parseHost(id); ok {
		return r, true
	}
	if m := zoneAndRecord.FindStringSubmatch(id); m != nil && m[2] != "" {
		return ref{kind: kindRecord, id: m[1] + "/" + dnsName(m[2])}, true
	}
	return parseEC2ID(id)
}

func parseEC2ID(id string) (ref, bool) {
	if m := ec2ID.FindStringSubmatch(id); m != nil {
		for k := range kindCount {
			if k.traits().prefix == m[1] {
				return ref{kind: k, id: id}, true
			}
		}
	}
	return ref{}, false
}

// parseHost recognises the DNS name of a load balancer or an endpoint.
func parseHost(host string) (ref, bool) {
	host = strings.ToLower(host)
	if m := balancerHost.FindStringSubmatch(host); m != nil && strings.Contains(host, ".elb.") {
		return ref{kind: kindLoadBalancer, id: m[1], region: m[2]}, true
	}
	if m := endpointHost.FindStringSubmatch(host); m != nil {
		return ref{kind: kindEndpoint, id: m[1], region: m[2]}, true
	}
	return ref{}, false
}

func parseARN(a arn.ARN) (ref, bool) {
	r := ref{id: a.String(), account: a.AccountID, region: a.Region}
	if a.Service == "secretsmanager" {
		r.kind = kindSecret
		return r, strings.HasPrefix(a.Resource, "secret:")
	}
	resourceType, rest, _ := strings.Cut(a.Resource, "/")
	switch a.Service + ":" + resourceType {
	case "elasticloadbalancing:loadbalancer":
		r.kind, r.reusable = kindLoadBalancer, !strings.Contains(rest, "/")
	case "elasticloadbalancing:targetgroup":
		r.kind = kindTargetGroup
	case "ram:resource-share":
		r.kind = kindShare
	case "route53:hostedzone":
		r.kind, r.id = kindZone, rest
	case "iam:role":
		r.kind, r.id, r.reusable = kindRole, path.Base(rest), true
	case "iam:instance-profile":
		r.kind, r.id, r.reusable = kindInstanceProfile, path.Base(rest), true
	case "iam:oidc-provider":
		r.kind, r.reusable = kindOIDCProvider, true
	case "s3:" + a.Resource:
		return parseName(kindBucket.String(), a.Resource)
	default:
		inner, ok := parseEC2ID(rest)
		r.kind, r.id = inner.kind, inner.id
		return r, ok && a.Service == "ec2"
	}
	return r, rest != ""
}

func parseName(resourceType, name string) (ref, bool) {
	switch resourceType {
	case kindLoadBalancer.String():
		return ref{kind: kindLoadBalancer, id: name, reusable: true}, balancerName.MatchString(name)
	case kindSecret.String():
		return ref{kind: kindSecret, id: name, reusable: true}, secretName.MatchString(name)
	case kindAddress.String():
		ip, err := netip.ParseAddr(name)
		return ref{kind: kindAddress, id: name, reusable: true}, err == nil && ip.Is4()
	case kindZone.String():
		if m := zoneAndRecord.FindStringSubmatch(name); m != nil {
			return ref{kind: kindZone, id: m[1]}, true
		}
	}
	for _, k := range []kind{kindBucket, kindRole, kindInstanceProfile} {
		if k.String() == resourceType {
			return ref{kind: k, id: name, reusable: true}, iamOrS3Name.MatchString(name)
		}
	}
	return ref{}, false
}

// dnsName undoes Route 53's spelling, which ends in a dot and escapes the wildcard.
func dnsName(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSuffix(name, ".")), `\052`, "*")
}
