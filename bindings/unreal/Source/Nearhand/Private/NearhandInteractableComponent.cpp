#include "NearhandInteractableComponent.h"

#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "NearhandConvertDefs.h"
#include "NearhandDetectorComponent.h"

UNearhandInteractableComponent::UNearhandInteractableComponent()
{
	bAutoActivate = true;
	bWantsOnUpdateTransform = true;
}

void UNearhandInteractableComponent::BeginPlay()
{
	// Before Super, which runs the Blueprint's own BeginPlay.
	Subsystem = GetWorld()->GetSubsystem<UNearhandSubsystem>();
	ApplySettings();
	Super::BeginPlay();
}

void UNearhandInteractableComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Super::EndPlay(EndPlayReason);
	if (IsInPlay())
	{
		// A streamed level that is shown again begins play with the same components.
		bStartEnabled = IsEnabled();
		GetNative().remove(Handle);
		Subsystem->Interactables.Remove(Handle.bits);
	}
	Subsystem.Reset();
	Handle = {};
	bPoseQueued = false;
}

void UNearhandInteractableComponent::ApplySettings()
{
	using namespace NearhandConvert;
	if (!Subsystem.IsValid())
	{
		return;
	}
	// What play has changed, or C++ has set through the native world, is kept.
	nh::InteractableDef Def = IsInPlay() ? *GetNative().get_def(Handle) : nh::InteractableDef();
	const UNearhandDetectorComponent* Own = GetOwner()->FindComponentByClass<UNearhandDetectorComponent>();
	const nh::Pose Pose = PoseOf(*this);
	FUtf8Texts Texts;
	Def.position = Pose.position;
	Def.rotation = Pose.rotation;
	Def.prompt = Texts.Add(Prompt.ToString());
	Def.reach = Reach;
	Def.priority = Priority;
	Def.single_use = bSingleUse;
	Def.layers = uint32(LayerMask);
	Def.key = uint64(StableKey);
	Def.owner = Own ? Own->GetHandle() : nh::Detector{};
	DescribeShape(Def);

	if (IsInPlay())
	{
		Report(*this, GetNative().set_def(Handle, Def));
	}
	else
	{
		Def.enabled = bStartEnabled;
		Def.active = IsActive();
		const nh::Result<nh::Interactable> Added = GetNative().add(Def);
		if (!Report(*this, Added))
		{
			return;
		}
		Handle = *Added;
		Subsystem->Interactables.Add(Handle.bits, this);
	}
	// If its actions are refused it must not fall back to a plain Use, which would ignore their tags.
	if (!Report(*this, SendActions()) && !GetNative().get_action(Handle, 0))
	{
		SetEnabled(false);
	}
}

void UNearhandInteractableComponent::DescribeShape(nh::InteractableDef& Def)
{
	AppliedScale = GetComponentScale();
	const float Largest = float(AppliedScale.GetAbsMax());
	Def.side = NearhandConvert::ToVec3(Side * AppliedScale.GetSignVector());
	Def.radius = Radius * Largest;
	switch (Shape)
	{
	case ENearhandShape::Point: Def.shape = NH_SHAPE_POINT; break;
	case ENearhandShape::Sphere: Def.shape = NH_SHAPE_SPHERE; break;
	case ENearhandShape::Capsule:
		Def.shape = NH_SHAPE_CAPSULE;
		Def.half_extents = {0.f, 0.f, FMath::Max(HalfHeight - Radius, 0.f) * Largest};
		break;
	case ENearhandShape::Box:
		Def.shape = NH_SHAPE_BOX;
		Def.half_extents = NearhandConvert::ToVec3(BoxExtent * AppliedScale.GetAbs());
		break;
	}
}

nh::Status UNearhandInteractableComponent::SendActions()
{
	// Leaves alone any that C++ has set through the native world.
	if (Actions.Num() == 0 && !bHasSentActions)
	{
		return NH_OK;
	}
	bHasSentActions = true;
	NearhandConvert::FUtf8Texts Texts;
	TArray<nh::ActionDef> Defs;
	for (const FNearhandAction& Action : Actions)
	{
		Defs.Add(NearhandConvert::ToNative(Action, Texts));
	}
	return GetNative().set_actions(Handle, Defs);
}

void UNearhandInteractableComponent::SetPrompt(const FText& NewPrompt)
{
	Prompt = NewPrompt;
	if (IsInPlay())
	{
		NearhandConvert::Report(*this, GetNative().set_prompt(Handle, TCHAR_TO_UTF8(*Prompt.ToString())));
	}
}

void UNearhandInteractableComponent::SetEnabled(bool bNewEnabled)
{
	if (IsInPlay())
	{
		GetNative().set_enabled(Handle, bNewEnabled);
	}
	else
	{
		bStartEnabled = bNewEnabled;
	}
}

bool UNearhandInteractableComponent::IsEnabled() const
{
	return IsInPlay() ? GetNative().get_def(Handle)->enabled != 0 : bStartEnabled;
}

void UNearhandInteractableComponent::Activate(bool bReset)
{
	Super::Activate(bReset);
	GetNative().set_active(Handle, IsActive());
}

void UNearhandInteractableComponent::Deactivate()
{
	Super::Deactivate();
	GetNative().set_active(Handle, IsActive());
}

void UNearhandInteractableComponent::OnUpdateTransform(EUpdateTransformFlags UpdateTransformFlags, ETeleportType Teleport)
{
	Super::OnUpdateTransform(UpdateTransformFlags, Teleport);
	if (IsInPlay() && !bPoseQueued)
	{
		bPoseQueued = true;
		Subsystem->Moved.Add(Handle);
	}
}

nh::WorldView UNearhandInteractableComponent::GetNative() const
{
	return Subsystem.IsValid() ? Subsystem->GetNative() : nh::WorldView();
}
