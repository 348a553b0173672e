package aws

import (
	"regexp"
	"strings"

	"github.com/samber/lo"
)

// partition is a group of regions with ARNs and host names of its own.
type partition struct{ name, regionPrefix, domain string }

// partitions repeats what the SDK keeps to itself. The last one takes every other region.
var partitions = []partition{
	{"aws-cn", "cn-", "amazonaws.com.cn"},
	{"aws-eusc", "eusc-", "amazonaws.eu"},
	{"aws-iso", "us-iso-", "c2s.ic.gov"},
	{"aws-iso-b", "us-isob-", "sc2s.sgov.gov"},
	{"aws-iso-e", "eu-isoe-", "cloud.adc-e.uk"},
	{"aws-iso-f", "us-isof-", "csp.hci.ic.gov"},
	{"aws-us-gov", "us-gov-", "amazonaws.com"},
	{"aws", "", "amazonaws.com"},
}

// domainExpr matches the domain of any partition.
var domainExpr = `(?:` + strings.Join(each(partitions, func(p partition) string { return regexp.QuoteMeta(p.domain) }), "|") + `)`

// partitionOf is for when STS cannot be asked.
func partitionOf(region string) string {
	found, _ := lo.Find(partitions, func(p partition) bool { return strings.HasPrefix(region, p.regionPrefix) })
	return found.name
}
