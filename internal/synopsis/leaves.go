package synopsis

import (
	"strings"
	"unicode"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

// AtRisk returns, once each, the resources that are neither Absent nor Retained.
func AtRisk(resources []v1alpha1.CloudResource) []v1alpha1.CloudResource {
	var out []v1alpha1.CloudResource
	seen := map[[3]string]bool{}
	for _, r := range resources {
		key := [3]string{r.Provider, r.Type, r.ID}
		if r.State == v1alpha1.ResourceAbsent || r.State == v1alpha1.ResourceRetained || r.ID != "" && seen[key] {
			continue
		}
		seen[key] = true
		out = append(out, r)
	}
	return out
}

// MayLeave counts the resources at risk by type: "40 VMs, 40 NICs and 40 disks".
// It returns "" if there are none.
func MayLeave(resources []v1alpha1.CloudResource) string { return Counts(countByType(resources)) }

func countByType(resources []v1alpha1.CloudResource) (counts []v1alpha1.TypeCount) {
	for _, like := range lo.PartitionBy(AtRisk(resources), func(r v1alpha1.CloudResource) string { return r.Type }) {
		counts = append(counts, v1alpha1.TypeCount{Type: like[0].Type, Count: len(like)})
	}
	return counts
}

// Counts words numbers of resources.
func Counts(counts []v1alpha1.TypeCount) string {
	return humanize.List(lo.Map(counts, func(c v1alpha1.TypeCount, _ int) string { return humanize.Count(c.Count, resourceNoun(c.Type)) }))
}

// resourceNoun turns "PublicIP" into "public IP" and "DNSZone" into "DNS zone".
func resourceNoun(resourceType string) string {
	if resourceType == "" {
		return "cloud resource"
	}
	// A type that teardown has no noun for keeps its cloud's own spelling.
	if strings.ContainsAny(resourceType, "./") {
		return resourceType + " resource"
	}
	var b strings.Builder
	runes := []rune(resourceType)
	for i, r := range runes {
		if unicode.IsUpper(r) {
			startsWord := i+1 < len(runes) && unicode.IsLower(runes[i+1])
			if i > 0 && runes[i-1] != ' ' && (startsWord || unicode.IsLower(runes[i-1])) {
				b.WriteByte(' ')
			}
			if startsWord {
				r = unicode.ToLower(r)
			}
		}
		b.WriteRune(r)
	}
	return b.String()
}
