package azure

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// operation is a long operation. It ends at its time whether or not anyone polls.
type operation struct {
	due  time.Time
	done bool
	// finish makes the change, or returns the code that it failed with.
	finish  func() string
	failure string
}

func (s *Server) settle() {
	for _, op := range s.operations {
		if !op.done && !time.Now().Before(op.due) {
			op.done, op.failure = true, op.finish()
		}
	}
}

// begin returns the two addresses at which ARM lets an operation be followed.
func (s *Server) begin(r *Resource, finish func() string) (location, async string) {
	s.operations = append(s.operations, &operation{due: time.Now().Add(s.operationTime), finish: finish})
	base, tail := s.URL+"/subscriptions/"+s.subscription, strconv.Itoa(len(s.operations)-1)+"?api-version=2021-04-01"
	namespace, _, _ := strings.Cut(r.kind, "/")
	return base + "/operationresults/" + tail, base + "/providers/" + namespace + "/locations/eastus/operations/" + tail
}

func (s *Server) poll(number string, async bool) reply {
	i, err := strconv.Atoi(number)
	if err != nil || i < 0 || i >= len(s.operations) {
		return refuse(http.StatusNotFound, "NotFound", "The operation was not found.")
	}
	op := s.operations[i]
	failure := refuse(http.StatusConflict, op.failure, "The operation failed.")
	switch {
	case async && !op.done:
		return ok(object{"status": "InProgress"})
	case async && op.failure != "":
		return ok(object{"status": "Failed", "error": failure.body["error"]})
	case async:
		return ok(object{"status": "Succeeded"})
	case !op.done:
		return reply{status: http.StatusAccepted}
	case op.failure != "":
		return failure
	}
	return reply{status: http.StatusOK}
}

// synchronous are the types, besides DNS records, whose delete has no long operation.
var synchronous = []string{
	roleAssignments, "microsoft.storage/storageaccounts", "microsoft.compute/availabilitysets", "microsoft.managedidentity/userassignedidentities",
}

func (s *Server) beginDelete(r *Resource, late *Fault) reply {
	if r == nil {
		return reply{status: http.StatusNoContent}
	}
	if refusal, refused := s.inUse(r); refused {
		return refusal
	}
	if slices.Contains(synchronous, r.kind) || r.isRecord() {
		s.erase(r.key)
		return reply{status: http.StatusOK}
	}
	r.deleting = true
	location, async := s.begin(r, func() string {
		r.deleting = false
		switch {
		case late != nil:
			return late.Code
		case r.kind == groups && s.usedFromOutside(r):
			return "ResourceGroupDeletionBlocked"
		case s.resources[r.key] == r:
			for _, id := range append([]string{r.ID}, r.Along...) {
				s.erase(strings.ToLower(id))
			}
		}
		return ""
	})
	header := map[string]string{"Location": location}
	if r.kind != groups {
		header["Azure-AsyncOperation"] = async
	}
	return reply{status: http.StatusAccepted, header: header}
}

func (s *Server) inUse(r *Resource) (reply, bool) {
	for _, other := range s.resources {
		if r.kind == privateZones && other.tracked() && strings.HasPrefix(other.key, r.key+"/") {
			return refuse(http.StatusConflict, "CannotDeleteResource", "Cannot delete resource while nested resources exist."), true
		}
	}
	if r.kind == linkServices && len(s.nestedIn(r, "privateendpointconnections")) > 0 {
		return refuse(http.StatusBadRequest, "PrivateLinkServiceWithPrivateEndpointConnectionsCannotBeDeleted", "It has one or more private endpoint connections."), true
	}
	for _, user := range s.usersOf(r) {
		status, code := http.StatusBadRequest, ""
		switch r.kind {
		case interfaces:
			code = "NicInUse"
		case publicIPs:
			code = "PublicIPAddressCannotBeDeleted"
		case networks:
			code = "InUseSubnetCannotBeDeleted"
		case securityGroups:
			code = "InUseNetworkSecurityGroupCannotBeDeleted"
		case loadBalancers:
			if user.kind == interfaces {
				continue
			}
			code = "CannotDeleteLoadBalancerWithPrivateLinkService"
		default:
			status, code = http.StatusConflict, "OperationNotAllowed"
		}
		return refuse(status, code, fmt.Sprintf("%s is attached to %s and cannot be deleted.", nameOf(r.ID), user.ID)), true
	}
	return reply{}, false
}

func (s *Server) usedFromOutside(group *Resource) bool {
	for _, r := range s.resources {
		if cut(r.key, 4) != group.key && slices.ContainsFunc(r.Uses, func(id string) bool { return strings.EqualFold(cut(id, 4), group.key) }) {
			return true
		}
	}
	return false
}

func (s *Server) erase(key string) {
	for other := range s.resources {
		if other == key || strings.HasPrefix(other, key+"/") {
			delete(s.resources, other)
		}
	}
}

// updateBalancer takes a load balancer's frontends from a PUT, and refuses a rule left without its frontend.
func (s *Server) updateBalancer(r *Resource, body io.Reader) reply {
	type entry struct {
		ID         string
		Properties struct{ PublicIPAddress, FrontendIPConfiguration struct{ ID string } }
	}
	var update struct {
		Location   string
		Properties struct {
			FrontendIPConfigurations, LoadBalancingRules []entry
			Scope                                        string
		}
	}
	if err := json.NewDecoder(body).Decode(&update); err != nil || update.Location == "" {
		return refuse(http.StatusBadRequest, "InvalidRequestContent", "The request content was invalid.")
	}
	kept := update.Properties.FrontendIPConfigurations
	for _, rule := range update.Properties.LoadBalancingRules {
		if !slices.ContainsFunc(kept, func(e entry) bool { return e.ID == rule.Properties.FrontendIPConfiguration.ID }) {
			return refuse(http.StatusBadRequest, "InvalidResourceReference", "A resource referenced by "+rule.ID+" was not found.")
		}
	}
	if update.Properties.Scope == "" {
		delete(r.Properties, newerField)
	}
	r.version++
	_, async := s.begin(r, func() string {
		r.Uses = slices.DeleteFunc(r.Uses, func(id string) bool {
			return kindOf(strings.ToLower(id)) == publicIPs && !slices.ContainsFunc(kept, func(e entry) bool { return e.Properties.PublicIPAddress.ID == id })
		})
		return ""
	})
	return reply{status: http.StatusOK, header: map[string]string{"Azure-AsyncOperation": async}, body: s.render(r)}
}
