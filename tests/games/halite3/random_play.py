"""A player that gives every kind of legal order, with no plan."""

from floodline_sdk.proto.halite3.v1 import turn_pb2


def random_player(random):
    start = turn_pb2.Start()

    def answer(observation, round):
        seen, command = turn_pb2.Observation.FromString(observation), turn_pb2.Command()
        if round == 0:
            start.CopyFrom(seen.start)
            return b""
        me = seen.state.players[start.player]
        dropoffs = [dropoff for player in seen.state.players for dropoff in player.dropoffs]
        structures = {(each.x, each.y) for each in (*start.map.shipyards, *dropoffs)}
        bank = me.bank
        for ship in me.ships:
            if bank >= 4000 and (ship.x, ship.y) not in structures and random.random() < 0.3:
                command.orders.add(kind=turn_pb2.ORDER_KIND_CONSTRUCT, ship=ship.id)
                bank -= 4000
            elif random.random() < 0.6:
                way = random.randint(1, 5)
                command.orders.add(kind=turn_pb2.ORDER_KIND_MOVE, ship=ship.id, direction=way)
        if bank >= 1000 and random.random() < 0.2:
            command.orders.add(kind=turn_pb2.ORDER_KIND_SPAWN)
        return command.SerializeToString()

    return answer
