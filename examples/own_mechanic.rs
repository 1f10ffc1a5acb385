//! A game's own mechanic: a lantern that burns oil. Only the part above `main` is needed to write one.

use nearhand::glam::dvec3;
use nearhand::kernel::{Action, Cx, Mechanic, OfferCx, Offers, Part};
use nearhand::{ActionDef, DetectorDef, DetectorId, InteractableDef, InteractableId, Reason, Result, World, WorldDef};
use serde::{Deserialize, Serialize};

/// The def: what never changes in play.
#[derive(Clone, PartialEq)]
struct Lantern {
    light: Action,
    put_out: Action,
    capacity: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Flame {
    is_lit: bool,
    oil: u32,
}

#[derive(Serialize, Deserialize)]
struct Refill(u32);

impl Mechanic for Lantern {
    const NAME: &str = "lantern";
    type State = Flame;
    type Command = Refill;

    fn offer(lantern: &Part<Self>, cx: &OfferCx<'_>, offers: &mut Offers) {
        if lantern.state.is_lit {
            offers.add(cx, &lantern.def.put_out, put_out);
        } else if let Some(lighting) = offers.add(cx, &lantern.def.light, light)
            && lantern.state.oil == 0
        {
            lighting.refuse(Reason::TooFew);
        }
    }

    fn perform(cx: &mut Cx<'_>, Refill(amount): Refill) -> Result<(), Reason> {
        let Part { def, state, .. } = cx.part::<Self>();
        let oil = state.oil.checked_add(amount).filter(|&oil| oil <= def.capacity).ok_or(Reason::Full)?;
        cx.set_state::<Self>(Flame { oil, ..*state });
        Ok(())
    }

    fn wake(cx: &mut Cx<'_>) {
        put_out(cx);
    }
}

/// One measure of oil burns for a minute.
fn light(cx: &mut Cx<'_>) {
    cx.set_state::<Lantern>(Flame { is_lit: true, oil: cx.part::<Lantern>().state.oil - 1 });
    cx.set_timer::<Lantern>(60.0).expect("it is a lantern");
}

fn put_out(cx: &mut Cx<'_>) {
    cx.set_state::<Lantern>(Flame { is_lit: false, ..cx.part::<Lantern>().state });
    cx.cancel_timer::<Lantern>();
}

fn add_lantern(world: &mut World) -> Result<InteractableId> {
    let id = world.register(&InteractableDef { key: 7, position: dvec3(0.0, 0.0, 1.0), ..Default::default() })?;
    let light = world.define_action(&ActionDef { name: "light", prompt: "Light", ..Default::default() })?;
    let put_out = world.define_action(&ActionDef { name: "put_out", prompt: "Put out", ..Default::default() })?;
    world.set_part(id, Lantern { light, put_out, capacity: 3 }, Flame { is_lit: false, oil: 1 })?;
    Ok(id)
}

fn main() -> Result {
    let (mut server, mut client) = (Game::new()?, Game::new()?);
    server.world.serve(server.player, 0.5)?;
    client.world.connect(client.player)?;
    frame(&mut server, &mut client, 0.0)?;
    client.show("prompted", "Light", Flame { is_lit: false, oil: 1 })?;

    client.world.try_interact(client.player)?;
    client.world.send_command::<Lantern>(client.player, Some(client.lantern), Refill(2))?;
    frame(&mut server, &mut client, 0.1)?;
    client.show("replicated", "Put out", Flame { is_lit: true, oil: 2 })?;

    server.world.move_detector(server.player, dvec3(50.0, 0.0, 0.0), nearhand::glam::Vec3::Z)?;
    client.world.send_command::<Lantern>(client.player, Some(client.lantern), Refill(1))?;
    frame(&mut server, &mut client, 40.0)?;
    assert_eq!(client.world.last_refusal(client.player)?, Reason::OutOfRange);
    client.show("judged: the server saw the player far away", "Put out", Flame { is_lit: true, oil: 2 })?;

    let mut later = Game::new()?;
    later.world.restore(&server.world.save()?)?;
    later.show("saved", "Put out", Flame { is_lit: true, oil: 2 })?;

    later.world.unregister(later.lantern)?;
    later.lantern = add_lantern(&mut later.world)?;
    later.show("streamed out and in", "Put out", Flame { is_lit: true, oil: 2 })?;

    later.world.update(20.0)?;
    later.show("burnt out on time", "Light", Flame { is_lit: false, oil: 2 })
}

struct Game {
    world: World,
    player: DetectorId,
    lantern: InteractableId,
}

impl Game {
    fn new() -> Result<Self> {
        let mut world = World::new(&WorldDef::default())?;
        let player = world.create_detector(&DetectorDef { key: 1, ..Default::default() })?;
        Ok(Self { lantern: add_lantern(&mut world)?, player, world })
    }

    fn show(&mut self, step: &str, prompt: &str, flame: Flame) -> Result {
        self.world.update(0.0)?;
        let offer = self.world.offers(self.player, None)?.next().unwrap_or_default();
        let state = self.world.part::<Lantern>(self.lantern).map(|lantern| lantern.state);
        assert_eq!((self.world.text(offer.prompt)?, state), (prompt, Some(flame)));
        println!("{step}: \"{prompt}\", {flame:?}");
        Ok(())
    }
}

fn frame(server: &mut Game, client: &mut Game, seconds: f32) -> Result {
    while let Some(request) = client.world.take_message(client.player)? {
        server.world.receive_message(server.player, &request)?;
    }
    server.world.update(seconds)?;
    while let Some(delta) = server.world.take_message(server.player)? {
        client.world.receive_message(client.player, &delta)?;
    }
    Ok(())
}
